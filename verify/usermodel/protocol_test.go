package usermodel

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestBadAnswersAreNamed(t *testing.T) {
	for answer, want := range map[string]string{
		`null`:                          "want true, false",
		`{"skip":""}`:                   "want true, false",
		`{"skip":"a","world":{}}`:       "want true, false",
		`{"expect":[]}`:                 "want one or more",
		`{"expect":[{"field":"a"}]}`:    "want one or more",
		`{"frame":["0"]}`:               "1 row; want 64",
		`true,true`:                     "2 answers for 1 rule",
		`{"frame":[` + rows("g") + `]}`: "row 0 of its frame",
	} {
		_, err := readAnswers(gjson.Parse(`{"answers":[`+answer+`]}`), []Rule{{Name: "r"}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", answer, err, want)
		}
	}
}

func rows(digit string) string {
	row := `"` + strings.Repeat(digit, 64) + `"`
	return strings.Repeat(row+",", 63) + row
}

func FuzzLine(f *testing.F) {
	f.Add(`{"protocol":1,"rules":[{"name":"a\u001b","sentence":"b"}]}`)
	f.Add(`{"answers":[{"expect":[{"field":"a","expected":[1,2],"seen":null}]}]}`)
	f.Add(`{"answers":[{"skip":"why\n"}]}`)
	f.Add(`{"answers":[{"frame":[` + rows(".") + `]}]}`)
	f.Fuzz(func(t *testing.T, line string) {
		if key, _ := readMessage(line); key == "" {
			return
		}
		rules, _ := readRules(gjson.Parse(line))
		for _, rule := range rules {
			if strings.ContainsAny(rule.Name+rule.Sentence, "\x1b\n") {
				t.Errorf("%q is not safe to print", rule)
			}
		}
		answers, _ := readAnswers(gjson.Parse(line), []Rule{{}})
		for _, a := range answers {
			set := 0
			for _, is := range []bool{a.Holds, a.Fails, a.Skip != "", a.Expect != nil, a.World != "", a.Frame != nil} {
				if is {
					set++
				}
			}
			if set != 1 {
				t.Errorf("got %+v", a)
			}
		}
	})
}
