// Package view writes a recording as one page that opens offline. Go works out
// all that the page shows; the files in page only display it.
package view

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

//go:embed page
var files embed.FS

// shell returns the page's text before and after its data. No text of a user's
// is in either, and the policy lets the browser fetch nothing.
func shell() (before, after string) {
	read := func(name string) []byte {
		text, _ := files.ReadFile(name) // it is embedded
		return text
	}
	hash := func(text []byte) string {
		sum := sha256.Sum256(text)
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	// The modules are joined into one, and main.js, which starts the page, comes last.
	names, _ := fs.Glob(files, "page/parts/*.js")
	var script []byte
	for _, name := range append(names, "page/main.js") {
		script = append(append(script, '\n'), read(name)...)
	}
	// A browser hashes the text with plain line ends, whatever the checkout has.
	script = regexp.MustCompile(`(?m)^import [^;]*;\r?\n|\r`).ReplaceAll(script, nil)
	style := bytes.ReplaceAll(read("page/style.css"), []byte("\r"), nil)
	policy := fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s", hash(style), hash(script))
	before, after, _ = strings.Cut(strings.NewReplacer(
		"{policy}", policy,
		`<link rel="stylesheet" href="style.css">`, "<style>"+string(style)+"</style>",
		`<script type="module" src="main.js"></script>`, `<script type="module">`+string(script)+"</script>",
	).Replace(string(read("page/index.html"))), "{data}")
	return before, after
}
