package world

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"
)

func TestTheSchemaNamesEveryKey(t *testing.T) {
	schema, err := os.ReadFile("../../docs/world.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range []any{
		storedWorld{}, storedPiece{}, storedBar{}, storedCounter{}, storedLook{}, storedPatch{}, CellMap{}, Tile{},
	} {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(part)) {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if !bytes.Contains(schema, []byte(`"`+key+`": {`)) {
				t.Errorf("the schema lacks %s of %T", key, part)
			}
		}
	}
}
