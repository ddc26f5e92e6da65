package arc_test

import (
	"encoding/json"
	"fmt"

	"arcparse/arc"
	"arcparse/pixels"
)

func ExampleAction() {
	line := []arc.Action{arc.Press(arc.Action1), arc.Click(pixels.Point{Row: 9, Col: 3})}
	text, _ := json.Marshal(line)
	fmt.Println(line)
	fmt.Println(string(text))
	// Output:
	// [ACTION1 ACTION6 at [9,3]]
	// ["ACTION1",{"id":"ACTION6","data":{"x":3,"y":9}}]
}
