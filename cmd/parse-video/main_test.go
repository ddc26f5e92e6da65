//go:build gocv

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/cmd/internal/cli"
	"arcparse/configs"
	"arcparse/fixtures/testkit"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/recording"
)

// TestMain lets the test's own binary stand in for parse-video.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "parse-video" {
		main()
		return
	}
	os.Exit(m.Run())
}

// encode makes a clip at 8× of some steps, in which each settled grid stays for 0.4 s.
func encode(t *testing.T, path, codec string, steps []arc.Step) {
	t.Helper()
	palettes, _ := configs.Default().Palettes()
	colors := palettes["official"]
	const restFrames = 12 // at 30 a second
	var rgb []byte
	for _, step := range steps {
		rest := slices.Repeat([]pixels.Grid{*step.Grid}, restFrames)
		for _, grid := range slices.Concat(step.Animation, rest) {
			for _, c := range grid.Bytes() {
				rgb = append(rgb, colors[c].R, colors[c].G, colors[c].B)
			}
		}
	}
	args := "-v error -f rawvideo -pix_fmt rgb24 -s 64x64 -r 30 -i - " +
		"-vf scale=512:512:flags=neighbor -pix_fmt yuv420p -c:v " + codec
	ffmpeg := exec.Command(testkit.Program(t, "ffmpeg"), append(strings.Fields(args), path)...)
	ffmpeg.Stdin = bytes.NewReader(rgb)
	ffmpeg.Stderr = os.Stderr
	testkit.Must(t, ffmpeg.Run())
}

// install puts this program on the PATH, in a folder that it returns.
func install(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	self, err := os.Executable()
	testkit.Must(t, err)
	testkit.Must(t, os.Symlink(self, filepath.Join(dir, "parse-video")))
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	return dir
}

func sameGrid(a, b arc.Step) bool { return *a.Grid == *b.Grid }

func TestClipsThatWereOnceMisread(t *testing.T) {
	install(t)
	options := recording.Options{Redraw: parse.Default().Redraw}
	for name, want := range map[string][]arc.Step{
		"video-lost-steps.mp4": testkit.Steps(t, testkit.Fixture("g50t-win"))[:18],
		"video-stops.mp4":      testkit.Steps(t, testkit.Fixture("tr87-win"))[17:48],
	} {
		got, err := testkit.ReadFile(t, testkit.Case("video/"+name), options)
		if err != nil || !slices.EqualFunc(got, want, sameGrid) {
			t.Errorf("%s: got %d steps and %v, want the %d that were encoded", name, len(got), err, len(want))
		}
	}
	for name, want := range map[string]string{
		"vfr_last1.mp4": "13 <nil>",
		"vfr_last4.mp4": "13 <nil>",
		"trim.mp4":      "6 <nil>",
		"audio.webm":    "12 <nil>",
		"cut80.mp4":     "9 the video is cut off",
		"livecut.webm":  "5 the video is cut off",
	} {
		steps, err := testkit.ReadFile(t, testkit.Case("video/"+name), options)
		got := fmt.Sprint(len(steps), " ", errors.Unwrap(err))
		if got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestEncodedClips(t *testing.T) {
	dir := install(t)
	var openings []arc.Step
	for _, grid := range testkit.Openings(t) {
		openings = append(openings, arc.Step{Grid: grid})
	}
	play, err := testkit.ReadFile(t, testkit.Fixture("g50t-win"), recording.Options{Animation: true})
	testkit.Must(t, err)

	timedAndSame := func(got, want arc.Step) bool { return sameGrid(got, want) && got.Time != nil }
	codecs := map[string]string{".mp4": "libx264", ".webm": "libvpx-vp9 -deadline realtime -cpu-used 6"}
	for ending, codec := range codecs {
		for name, want := range map[string][]arc.Step{"openings": openings, "play": play[:22]} {
			path := filepath.Join(dir, name+ending)
			encode(t, path, codec, want)
			got := testkit.Steps(t, path)
			if !slices.EqualFunc(got, want, timedAndSame) {
				t.Errorf("%s: the %d steps are not the %d that were encoded", path, len(got), len(want))
			}
		}
		playPath := filepath.Join(dir, "play"+ending)
		var out bytes.Buffer
		status := cli.Run(t.Context(), cli.Process{Args: []string{"verify", playPath}, Stdout: &out, Stderr: &out})
		if status != 0 {
			t.Errorf("verify: exit %d\n%s", status, &out)
		}
		whole, err := os.ReadFile(playPath)
		testkit.Must(t, err)
		half := bytes.NewReader(whole[:len(whole)/2])
		if _, err := testkit.ReadAll(recording.NewReader(half, "half", recording.Options{})); err == nil {
			t.Errorf("half of a %s clip passes for a whole one", ending)
		}
	}
}
