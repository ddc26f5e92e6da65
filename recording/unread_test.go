package recording_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/recording"
)

func TestOnlyWhatPlainlyHoldsNoFramesIsSkipped(t *testing.T) {
	hex := string(sample(0).AppendHex(nil))
	flat := "[" + strings.Join(rows(sample(0), number, "", ",", ""), ",") + "]"
	for text, want := range map[string]bool{
		`{"obs": ` + grid(0) + "}":                                                true,
		pretty(`{"obs": ` + grid(0) + "}"):                                        true,
		`{"obs": ` + flat + "}":                                                   true,
		fmt.Sprintf(`{"obs": %q}`, hex):                                           true,
		strings.ReplaceAll(hex, "0", "⬛"):                                         true,
		"BZh91AY&SY\x00\x01":                                                      true,
		`{"action": 1, "png": "` + strings.Repeat("iVBORw0KGgo", 30) + `"}`:       true,
		`{"action": 1, "runs": [` + strings.Repeat("[5, 12], ", 99) + "[0, 1]]}":  true,
		`{"actions": [` + strings.Repeat(`"ACTION1", `, 999) + `"RESET"]}`:        false,
		strings.Repeat(strings.Repeat("=", 80)+"\naction 1\n", 99):                false,
		`{"actions": [` + strings.Repeat("1, 4, ", 999) + "0]}":                   false,
		`{"action": 1, "rle": "` + strings.Repeat("0*65 9*3 ", 99) + `"}`:         true,
		"reward\n" + strings.Repeat("0.0\n", 5000):                                false,
		strings.Repeat(strings.Repeat("0123456789abcdef", 4)+"  run.jsonl\n", 99): false,
	} {
		path := filepath.Join(t.TempDir(), "file")
		testkit.Must(t, os.WriteFile(path, []byte(text), 0o666))
		got := recording.Input{Path: path}.MayHoldFrames()
		if got != want {
			t.Errorf("%.60q: got %t", text, got)
		}
	}
}
