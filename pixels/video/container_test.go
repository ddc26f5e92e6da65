package video

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func clipFiles(t testing.TB) map[string][]byte {
	t.Helper()
	paths, _ := filepath.Glob("../../fixtures/cases/video/*")
	files := map[string][]byte{}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(path)] = file
	}
	return files
}

func TestAContainerSaysWhetherItIsWhole(t *testing.T) {
	for name, file := range clipFiles(t) {
		wasCut := name == "cut80.mp4" || name == "livecut.webm"
		for length, want := range map[int]bool{len(file): wasCut, len(file) - 1: true, len(file) / 2: true} {
			got, err := partsRunOver(bytes.NewReader(file[:length]))
			if got != want || err != nil {
				t.Errorf("%d bytes of %s: got %t, %v", length, name, got, err)
			}
		}
	}
}

func FuzzContainer(f *testing.F) {
	for _, file := range clipFiles(f) {
		f.Add(file[:300])
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := partsRunOver(bytes.NewReader(file)); err != nil {
			t.Error(err)
		}
	})
}
