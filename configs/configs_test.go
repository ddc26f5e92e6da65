package configs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcparse/configs"
	"arcparse/fixtures/testkit"
)

// sixthColor returns colour 5 of the palette "mine" in a file, or why it cannot be read.
func sixthColor(path string) string {
	config, err := configs.Load(configs.Sources{File: path})
	if err != nil {
		return err.Error()
	}
	palettes, err := config.Palettes()
	if err != nil {
		return err.Error()
	}
	return palettes["mine"].Hex(5)
}

func TestSettingsAreTakenAsTypedOrRefused(t *testing.T) {
	for name, want := range map[string]string{
		"palette-100E03.yaml": "100E03",
		"palette-list.yaml":   "000000",
		"two-documents.yaml":  "line 2: a second document",
	} {
		got := sixthColor(testkit.Case("settings/" + name))
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	const mebibyte = 1 << 20
	// list returns a white palette with another sixth colour.
	list := func(colour string) string {
		return "[" + strings.Repeat(`"FFFFFF", `, 5) + colour + strings.Repeat(`, "FFFFFF"`, 10) + "]"
	}
	for i, c := range []struct{ ending, text, want string }{
		{"yaml", "palettes: {mine: " + list("001234") + "}", "001234"},
		{"yaml", "---\npalettes: {mine: " + list("1e0000") + "}\n---\n", "1E0000"},
		{"json", `{"palettes": {"mine": ` + list("100E03") + "}}", "100E03"},
		{"toml", "palettes.mine = " + list("100E03"), "put each colour in quotes"},
		{"yaml", "palettes: {mine: " + list("000000") + ", Mine: " + list("111111") + "}", "already defined"},
		{"yaml", strings.Repeat("#\n", mebibyte), "the limit"},
	} {
		path := filepath.Join(t.TempDir(), fmt.Sprint(i, ".", c.ending))
		testkit.Must(t, os.WriteFile(path, []byte(c.text), 0o666))
		got := sixthColor(path)
		if !strings.Contains(got, c.want) {
			t.Errorf("%.60s: got %s, want %s", c.text, got, c.want)
		}
	}
}
