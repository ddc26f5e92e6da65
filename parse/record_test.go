package parse_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"arcparse/fixtures/testkit"
	"arcparse/internal/jsonio"
	"arcparse/parse"
	"arcparse/parse/g50t"
	"arcparse/parse/tr87"
	"arcparse/recording"
)

// stored reads records from their JSON.
func stored(t *testing.T, text []byte) (records []*parse.Record) {
	t.Helper()
	reader := parse.Default().NewReader(recording.NewReader(bytes.NewReader(text), "stored", recording.Options{}))
	for range bytes.Lines(text) {
		record, err := reader.Next()
		testkit.Must(t, err)
		records = append(records, new(*record))
	}
	return records
}

func TestRecordsKeepToTheirTagsTheSchemaAndTheSizeAndReadBack(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(testkit.Path("docs/world.schema.json"))
	testkit.Must(t, err)
	old, err := os.ReadFile("testdata/schema1.jsonl")
	testkit.Must(t, err)
	records := append(stored(t, old), allFrames(t, "g50t-win")[:300]...)
	for _, name := range testkit.Fixtures {
		records = append(records, testkit.Records(t, testkit.Fixture(name))...)
	}
	var all []byte
	for i, record := range records {
		text := record.AppendJSON(nil)
		if want, _ := json.Marshal(record); !bytes.Equal(text, want) || len(text) > 2500 {
			t.Fatalf("got %d bytes:\n%s\nwant\n%s", len(text), text, want)
		}
		all = append(append(all, text...), '\n')
		if i < 400 || i%20 == 0 {
			value, _ := jsonschema.UnmarshalJSON(bytes.NewReader(text))
			testkit.Must(t, schema.Validate(value))
		}
	}
	for i, record := range stored(t, all) {
		if got, want := record.AppendJSON(nil), records[i].AppendJSON(nil); !bytes.Equal(got, want) {
			t.Fatalf("read back as\n%s\nwant\n%s", got, want)
		}
	}
}

func TestTheSchemaNamesEveryKey(t *testing.T) {
	schema, err := os.ReadFile(testkit.Path("docs/world.schema.json"))
	testkit.Must(t, err)
	var visit func(reflect.Type)
	visit = func(kind reflect.Type) {
		for kind.Kind() == reflect.Slice || kind.Kind() == reflect.Pointer {
			kind = kind.Elem()
		}
		if kind.Kind() != reflect.Struct {
			return
		}
		for _, field := range reflect.VisibleFields(kind) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
				visit(field.Type)
				if !bytes.Contains(schema, []byte(`"`+key+`": {`)) {
					t.Errorf("the schema lacks %s of %v", key, kind)
				}
			}
		}
	}
	for _, value := range []any{parse.Record{}, g50t.World{}, tr87.World{}} {
		visit(reflect.TypeOf(value))
	}
}

// testdata/schema1.* are as a release wrote them, with every optional key. They never change.
func TestStoredRecordsOpenWhole(t *testing.T) {
	old, err := os.ReadFile("testdata/schema1.jsonl")
	testkit.Must(t, err)
	frames, lines := testkit.Steps(t, "testdata/schema1.hex.gz"), strings.Split(string(old), "\n")
	for i, record := range stored(t, old) {
		if lost := jsonio.Missing(lines[i], string(record.AppendJSON(nil)), "schema"); len(lost) > 0 {
			t.Errorf("line %d: %v", i+1, lost)
		}
		if record.World != nil {
			if *testkit.Draw(record.Game, record.World) != *frames[0].Grid {
				t.Errorf("line %d is drawn differently", i+1)
			}
			frames = frames[1:]
		}
	}
}
