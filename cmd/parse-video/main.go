//go:build gocv

// Command parse-video decodes a video with OpenCV, and writes its frames to
// standard output for parse, which runs it when it meets a video.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"gocv.io/x/gocv"

	"arcparse/pixels/picture"
	"arcparse/pixels/video"
)

// exitError is the status for any failure. parse tells the user the last line of standard error.
const exitError = 2

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "parse-video is run by parse; try: parse world clip.mp4")
		os.Exit(exitError)
	}
	if err := decode(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitError)
	}
}

func decode(path string) error {
	clip, err := gocv.VideoCaptureFileWithAPI(path, gocv.VideoCaptureFFmpeg)
	if err != nil {
		return errors.New("the video is damaged, cut off or in a codec that OpenCV lacks")
	}
	defer clip.Close()
	// Checking the stated size spares reading a frame that parse would refuse.
	width := int(clip.Get(gocv.VideoCaptureFrameWidth))
	height := int(clip.Get(gocv.VideoCaptureFrameHeight))
	if err := picture.CheckFrameSize(width, height); err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	if err := writeFrames(out, clip); err != nil {
		return err
	}
	return out.Flush()
}

func writeFrames(out io.Writer, clip *gocv.VideoCapture) error {
	bgr := gocv.NewMat()
	defer bgr.Close()
	rgba := gocv.NewMat()
	defer rgba.Close()

	const leastRate = 0.01 // frames a second, for a clip that states a rate of 0
	rate := max(clip.Get(gocv.VideoCaptureFPS), leastRate)
	interval := time.Duration(float64(time.Second) / rate)
	var at time.Duration
	for n := 0; clip.Read(&bgr) && !bgr.Empty(); n++ {
		milliseconds := clip.Get(gocv.VideoCapturePosMsec)
		stamp := time.Duration(milliseconds * float64(time.Millisecond))
		if n == 0 || stamp > at {
			at = stamp
		} else {
			at += interval // as OpenCV gives the last few frames of some codecs no time
		}
		if err := gocv.CvtColor(bgr, &rgba, gocv.ColorBGRToRGBA); err != nil {
			return err
		}
		pix, err := rgba.DataPtrUint8()
		if err != nil {
			return err
		}
		if err := video.WriteFrame(out, rgba.Cols(), rgba.Rows(), at, pix); err != nil {
			return err
		}
	}
	return nil
}
