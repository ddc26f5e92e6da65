package cli_test

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"arcparse/cmd/internal/cli"
	"arcparse/fixtures/testkit"
)

// page writes the page of some lines of a recording, and returns its address.
func page(t *testing.T, name string, lines [][]byte, status int) string {
	t.Helper()
	input, output := filepath.Join(t.TempDir(), name), filepath.Join(t.TempDir(), "run.html")
	testkit.Must(t, os.WriteFile(input, bytes.Join(lines, []byte{'\n'}), 0o666))
	if got := cli.Run(t.Context(), cli.Process{Args: []string{"view", input, "-o", output}, Stdout: io.Discard, Stderr: io.Discard}); got != status {
		t.Fatalf("the exit status is %d", got)
	}
	return output
}

func TestThePageOfAWholeGameIsSmall(t *testing.T) {
	info, err := os.Stat(page(t, "win.jsonl", testkit.Lines(t, testkit.Fixture("g50t-win")), 0))
	testkit.Must(t, err)
	if info.Size() > 2e6 {
		t.Errorf("it has %d bytes", info.Size())
	}
}

type action = chromedp.Action[chromedp.Void]

func click(selector chromedp.CSS) action { return chromedp.Click(selector) }

// clickPixel clicks the middle of one of the frame's pixels.
func clickPixel(row, col float64) action {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		type rect struct{ X, Y, Width float64 }
		r, err := chromedp.Run(ctx, chromedp.Evaluate[rect](`scrollTo(0, 0); document.getElementById("frame").getBoundingClientRect().toJSON()`))
		if err != nil {
			return err
		}
		return chromedp.Do(ctx, chromedp.MouseClickXY(r.X+(col+0.5)*r.Width/64, r.Y+(row+0.5)*r.Width/64))
	})
}

// browse opens a page, and fails the test on any error in its console or request from it.
func browse(t *testing.T, address string, actions ...action) {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.Program(t, "chromium")), chromedp.WindowSize(1440, 1000),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	defer stop()
	ctx, stop = chromedp.NewContext(ctx)
	defer stop()
	var faults []string
	var lock sync.Mutex
	testkit.Must(t, chromedp.Listen(ctx, func(event any) {
		lock.Lock()
		defer lock.Unlock()
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, event.ExceptionDetails.Exception.Description)
		case *log.EventEntryAdded:
			faults = append(faults, event.Entry.Text)
		case *network.EventRequestWillBeSent:
			if url := event.Request.URL; !strings.HasSuffix(url, "/run.html") && url != "data:," {
				faults = append(faults, "a request for "+url)
			}
		}
	}))
	err := chromedp.Do(ctx, chromedp.Navigate("file://"+address), until(t, `$("body.ready")`), chromedp.Steps(actions...))
	lock.Lock()
	defer lock.Unlock()
	if err != nil || len(faults) > 0 {
		t.Fatal(err, faults)
	}
}

// until waits for an expression to hold, in which $ finds an element.
func until(t *testing.T, expression string) action {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) (err error) {
		t.Log(expression)
		for holds := false; !holds && err == nil; time.Sleep(10 * time.Millisecond) {
			holds, err = chromedp.Run(ctx, chromedp.Evaluate[bool]("(($) => Boolean("+expression+"))((s) => document.querySelector(s))"))
		}
		return err
	})
}

func TestInChromium(t *testing.T) {
	const hostile = `</script><img src=x onerror=alert(1)>`
	lines := testkit.Lines(t, testkit.Fixture("g50t-win"))[:40]
	lines[30] = bytes.Replace(lines[30], []byte(`"reasoning": null`), []byte(`"reasoning": "`+hostile+`"`), 1)
	lines[30] = regexp.MustCompile(`ACTION\d`).ReplaceAll(lines[30], []byte("ACTION5"))
	at := func(step string) action { return until(t, `$("#link").textContent === "Step `+step+`"`) }
	browse(t, page(t, "<b>run&.jsonl", lines, 1)+"#step=3",
		at("3"), until(t, `$("#name").textContent.endsWith("<b>run&.jsonl") && !$("b")`),
		chromedp.KeyEvent(kb.ArrowRight), at("4"), until(t, `location.hash === "#step=4"`),
		chromedp.KeyEvent(kb.ArrowLeft), at("3"),
		until(t, `$(".holding").textContent.includes("me_steps_if_free") && $("tr.true .name").textContent === "me_steps_if_free"`),
		until(t, `$("#frame canvas").getContext("2d").getImageData(32, 8, 1, 1).data.join() === "30,147,255,255"`),
		chromedp.KeyEvent("a"), until(t, `!$("#frame .hue0")`), until(t, `$("#frame .hue0")`),

		until(t, `!$("#frame text")`), click("[name=terrain]"), until(t, `$("#frame text")`),
		click(`[data-path="world.me"]`), until(t, `$("#frame path.pointed").getAttribute("d") === "M32 8h5v5h-5z"`),
		clickPixel(32, 32), until(t, `$("#pointer").textContent.startsWith("[3")`),
		clickPixel(28, 16), until(t, `$("#record .pointed")?.dataset.path.startsWith("world.terrain")`),
		clickPixel(10, 34), until(t, `$("#record .pointed")?.dataset.path === "world.me"`),

		chromedp.KeyEvent(" "), until(t, `$("#scrub").value > 5`),
		chromedp.KeyEvent(" "), until(t, `$("#play").textContent === "Play"`),

		chromedp.KeyEvent("f"), at("30"),
		until(t, `$("div.failure").textContent.includes("Expected") && !$("#expected-figure").hidden`),
		until(t, `$("#reasoning").textContent === "`+hostile+`" && !$("img")`),
	)
}

func TestAnotherGameInChromium(t *testing.T) {
	lines := testkit.Lines(t, testkit.Path("fixtures/anygame/ls20.jsonl.zst"))
	browse(t, page(t, "ls20.jsonl", lines, 0)+"#step=1",
		until(t, `$("#frame text").textContent === "←" && $("[name=bars]") && $("[name=kinds]") && $("#rules").hidden`),
		until(t, `$(".story").textContent.includes("Moved") && $('[data-path="world.pieces[0]"]')`),
		chromedp.KeyEvent(kb.End), until(t, `$("#link").textContent === "Step 362"`),
	)
}

func TestAKindsNameStaysTextInChromium(t *testing.T) {
	const hostile = `</script><img src=x onerror=alert(1)>`
	stored, err := os.ReadFile(testkit.Path("parse/testdata/learned1.jsonl"))
	testkit.Must(t, err)
	lines := bytes.Split(bytes.ReplaceAll(stored, []byte("blue_orange_5x5"), []byte(hostile)), []byte{'\n'})
	browse(t, page(t, "worlds.jsonl", lines, 0), click("[name=kinds]"),
		until(t, `$("#frame").textContent.includes("`+hostile+`") && $("#record").textContent.includes("<img") && !$("img")`),
	)
}
