package parse_test

import (
	"fmt"
	"log"

	"arcparse/parse"
	"arcparse/parse/g50t"
)

func ExampleFile() {
	for record, err := range parse.File("../fixtures/g50t-win.recording.jsonl.gz") {
		if err != nil {
			log.Fatal(err)
		}
		world := record.World.(*g50t.World)
		fmt.Println(record.Step, record.Action, world.Me, record.Unexplained)
		if record.Step == 2 {
			break
		}
	}
	// Output:
	// 0 RESET [1,2] 0
	// 1 ACTION4 [1,3] 0
	// 2 ACTION4 [1,4] 0
}
