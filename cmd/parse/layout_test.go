package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
)

// stages lists the folders as docs/go.md draws them. Each may import only itself and those before it.
var stages = []string{
	"internal", "pixels", "arc", "learn", "objects", "configs", "recording", "parse", "verify",
	"stats", "golden", "view", "lean", "fixtures", "cmd", "bench",
}

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	list := exec.CommandContext(t.Context(), testkit.Program(t, "go"), append([]string{"list"}, args...)...)
	list.Dir = testkit.Path("")
	out, err := list.Output()
	testkit.Must(t, err)
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func stageOf(t *testing.T, path string) int {
	t.Helper()
	stage := slices.Index(stages, strings.Split(path, "/")[1])
	if stage < 0 {
		t.Errorf("%s is in no stage", path)
	}
	return stage
}

func TestImportsPointDownThePipeline(t *testing.T) {
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...") {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, "arcparse/") && stageOf(t, imported) > stageOf(t, paths[0]) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}

func TestTheLeafPackagesStayLight(t *testing.T) {
	needed := goList(t, "-deps", "./arc", "./objects", "./verify/model")
	for _, heavy := range []string{"github.com/spf13/viper", "net/http", "os/exec", "arcparse/recording"} {
		if slices.Contains(needed, heavy) {
			t.Errorf("they pull in %s", heavy)
		}
	}
}
