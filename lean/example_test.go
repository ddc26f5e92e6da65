package lean_test

import (
	"fmt"
	"log"
	"regexp"

	"arcparse/lean"
	"arcparse/parse"
	"arcparse/verify"
)

// A certificate has a theorem for each level that was won.
func Example() {
	verifier := verify.New(parse.Default())
	checker := verifier.NewChecker()
	certificate := lean.New(verifier)
	for record, err := range parse.File("../fixtures/tr87-win.recording.jsonl.gz") {
		if err != nil {
			log.Fatal(err)
		}
		verdict, err := checker.Check(record)
		if err != nil {
			log.Fatal(err)
		}
		if err := certificate.Add(record, verdict); err != nil {
			log.Fatal(err)
		}
	}
	text, err := certificate.Bytes()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", regexp.MustCompile(`L\d_winnable`).FindAll(text, -1))
	// Output: [L1_winnable L2_winnable L3_winnable L4_winnable L5_winnable L6_winnable]
}
