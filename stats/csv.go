package stats

import (
	"bytes"
	"encoding/csv"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"arcparse/arc"
	"arcparse/internal/plain"
)

// Header is the line that names the columns of [Row.AppendCSV].
const Header = "source,run,game,level,actions,resets,losses,cleared,unchanged,revisits\n"

// AppendCSV appends the row as a line. No name in it can pass for a formula, a number or a date in a spreadsheet.
func (r *Row) AppendCSV(dst []byte) []byte {
	level := strconv.Itoa(int(r.Level))
	cleared := strconv.FormatBool(r.Cleared)
	if r.Level == arc.UnknownCount {
		level = ""
	}
	// Without a count of levels, only a win would show.
	if r.Level == arc.UnknownCount && !r.Cleared {
		cleared = ""
	}
	line := bytes.NewBuffer(dst)
	_ = csv.NewWriter(line).WriteAll([][]string{{ // a buffer takes all
		pathAsText(r.Source), strconv.Itoa(r.Run), nameAsText(r.Game), level,
		strconv.Itoa(r.Actions), strconv.Itoa(r.Resets), strconv.Itoa(r.Losses), cleared,
		strconv.Itoa(r.Unchanged), strconv.Itoa(r.Revisits),
	}})
	return line.Bytes()
}

// pathAsText puts ./ before a path that needs it, so that it still leads to its file.
func pathAsText(path string) string {
	if path == "-" {
		return "stdin"
	}
	isPlain := beginsWithLetter(path) || filepath.IsAbs(path) || strings.HasPrefix(path, "./") ||
		strings.HasPrefix(path, "../")
	if !isPlain {
		path = "./" + path
	}
	return printable(path)
}

// nameAsText uses the apostrophe, by which spreadsheets know text.
func nameAsText(name string) string {
	if !beginsWithLetter(name) {
		name = "'" + name
	}
	return printable(name)
}

func beginsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}

// formulaBreaker is for the spreadsheets that end a cell at a semicolon, whatever the quotes.
var formulaBreaker = strings.NewReplacer(";=", ";'=", ";+", ";'+", ";-", ";'-", ";@", ";'@", `;"`, `;'"`)

func printable(text string) string { return formulaBreaker.Replace(plain.Line(text)) }
