// Package view writes a recording as one page that opens offline. Go works out
// all that the page shows; the files in page only display it.
package view

import (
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
	style := pageFile("page/style.css")
	script := joinedScript()
	policy := fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s",
		policyHash(style), policyHash(script))
	inline := strings.NewReplacer(
		"{policy}", policy,
		`<link rel="stylesheet" href="style.css">`, "<style>"+style+"</style>",
		`<script type="module" src="main.js"></script>`, `<script type="module">`+script+"</script>",
	)
	page := inline.Replace(pageFile("page/index.html"))
	before, after, _ = strings.Cut(page, "{data}")
	return before, after
}

// pageFile returns a file with plain line ends, whatever the checkout has, as a browser hashes it so.
func pageFile(name string) string {
	text, _ := files.ReadFile(name) // it is embedded
	return strings.ReplaceAll(string(text), "\r", "")
}

// joinedScript returns the modules as one, which needs no imports.
func joinedScript() string {
	names, _ := fs.Glob(files, "page/parts/*.js")
	names = append(names, "page/main.js") // last, as it starts the page
	var script strings.Builder
	for _, name := range names {
		script.WriteString("\n" + pageFile(name))
	}
	imports := regexp.MustCompile(`(?m)^import [^;]*;\n`)
	return imports.ReplaceAllString(script.String(), "")
}

// policyHash returns what allows just this text in a content security policy.
func policyHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
