package gamefile_test

import (
	"fmt"
	"log"

	"arcparse/learn"
	"arcparse/learn/gamefile"
)

func ExampleOpen() {
	file, err := gamefile.Open("testdata/version1.yaml")
	if err != nil {
		log.Fatal(err)
	}
	options := learn.Options{Game: file.Game(), Strict: true} // for learn.New
	for _, kind := range options.Game.Kinds {
		fmt.Println(kind.Name, len(kind.Looks))
	}
	// Output:
	// player 1
	// no 2
	// key 2
}
