package usermodel

// This file reads the lines that a model writes. The model is the user's own code, and may be wrong in any way.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"arcparse/internal/plain"
	"arcparse/pixels"
)

// Protocol is the version of the lines that this release speaks.
const Protocol = 1

// MaxRules is the limit on the rules of one model.
const MaxRules = 512

// A Rule is a rule or a simulator. Its texts are safe to print.
type Rule struct{ Name, Sentence string }

// An Answer is what one rule says of a step. Just one of its fields is set.
type Answer struct {
	// Holds and Fails are a plain true and false.
	Holds, Fails bool
	// Skip is the reason why the rule does not apply.
	Skip string
	// Expect lists the values that should be equal.
	Expect []Claim
	// World is the JSON of the world that should come.
	World string
	// Frame is the grid that should come.
	Frame *Forecast
}

// A Forecast is a frame that a simulator expects.
type Forecast struct {
	pixels.Grid
	Open pixels.Mask // the pixels on which it abstains
}

// A Claim is two values in JSON, which a rule holds to be equal.
type Claim struct{ Field, Expected, Seen string }

var messageKeys = []string{"answers", "print", "draw", "error", "rules"}

// readMessage returns the key that tells what a line is, with its value. For a line that is no message, that is "".
func readMessage(line string) (key string, value gjson.Result) {
	if !gjson.Valid(line) {
		return "", value
	}
	for _, key := range messageKeys {
		value = gjson.Get(line, key)
		if value.Exists() {
			return key, value
		}
	}
	return "", value
}

func readRules(greeting gjson.Result) (rules []Rule, err error) {
	if greeting.Get("protocol").Raw != fmt.Sprint(Protocol) {
		return nil, fmt.Errorf(`its first line lacks "protocol": %d, which is what this release speaks`, Protocol)
	}
	items := greeting.Get("rules").Array()
	if len(items) == 0 || len(items) > MaxRules {
		return nil, fmt.Errorf("it has %d rules; want 1 to %d", len(items), MaxRules)
	}
	for _, item := range items {
		rule := Rule{Name: plain.Line(item.Get("name").Str), Sentence: plain.Line(item.Get("sentence").Str)}
		if rule.Name == "" || rule.Sentence == "" {
			return nil, fmt.Errorf("want a name and a sentence for each rule, got %.80s", item.Raw)
		}
		if slices.ContainsFunc(rules, func(other Rule) bool { return other.Name == rule.Name }) {
			return nil, fmt.Errorf("two rules are named %s", rule.Name)
		}
		rules = append(rules, rule)
	}
	return rules, nil
}

func readAnswers(reply gjson.Result, rules []Rule) ([]Answer, error) {
	items := reply.Get("answers").Array()
	if len(items) != len(rules) {
		return nil, fmt.Errorf("it gave %s for %s", plain.Count(len(items), "answer"), plain.Count(len(rules), "rule"))
	}
	answers := make([]Answer, len(items))
	for i, item := range items {
		if err := answers[i].read(item); err != nil {
			return nil, fmt.Errorf("the answer of %s: %w", rules[i].Name, err)
		}
	}
	return answers, nil
}

func (a *Answer) read(item gjson.Result) (err error) {
	var key string
	var value gjson.Result
	keys := 0
	for k, v := range item.ForEach {
		key, value = k.Str, v
		keys++
	}
	if keys != 1 {
		key = ""
	}
	switch {
	case item.IsBool():
		a.Holds = item.Bool()
		a.Fails = !a.Holds
	case key == "skip" && value.Str != "":
		a.Skip = plain.Line(fmt.Sprintf("%.200s", value.Str))
	case key == "expect" && value.IsArray():
		a.Expect, err = readClaims(value.Array())
	case key == "world" && value.IsObject():
		a.World = value.Raw
	case key == "frame":
		a.Frame, err = readFrame(value.Array())
	default:
		err = fmt.Errorf("want true, false, a reason to skip, values to expect, a world or a frame; got %.80s", item.Raw)
	}
	return err
}

var errNoClaim = errors.New(`want one or more of {"field": NAME, "expected": VALUE, "seen": VALUE}`)

func readClaims(items []gjson.Result) (claims []Claim, err error) {
	for _, item := range items {
		claim := Claim{Field: item.Get("field").Str, Expected: item.Get("expected").Raw, Seen: item.Get("seen").Raw}
		if claim.Field == "" || claim.Expected == "" || claim.Seen == "" {
			return nil, errNoClaim
		}
		claims = append(claims, claim)
	}
	if len(claims) == 0 {
		return nil, errNoClaim
	}
	return claims, nil
}

func readFrame(rows []gjson.Result) (*Forecast, error) {
	if len(rows) != pixels.Size {
		return nil, fmt.Errorf("its frame has %s; want %d", plain.Count(len(rows), "row"), pixels.Size)
	}
	frame := new(Forecast)
	for row := range rows {
		digits := strings.ToLower(rows[row].Str)
		if len(digits) != pixels.Size || strings.Trim(digits, pixels.ArtLetters) != "" {
			return nil, fmt.Errorf("row %d of its frame is not %d of the hex digits and '.'", row, pixels.Size)
		}
		for col := range pixels.Size {
			c := pixels.Color(strings.IndexByte(pixels.ArtLetters, digits[col]))
			if c == pixels.Transparent {
				frame.Open[row] |= 1 << col
			} else {
				frame.Grid[row][col] = c
			}
		}
	}
	return frame, nil
}
