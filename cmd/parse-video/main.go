//go:build gocv

// Command parse-video decodes a video with OpenCV, and writes its frames to
// standard output for parse, which runs it when it meets a video.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"time"

	"gocv.io/x/gocv"

	"arcparse/pixels/picture"
	"arcparse/pixels/video"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "parse-video is run by parse; try: parse world clip.mp4")
		os.Exit(2)
	}
	if err := decode(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

func decode(path string) error {
	clip, err := gocv.VideoCaptureFileWithAPI(path, gocv.VideoCaptureFFmpeg)
	if err != nil {
		return errors.New("the video is damaged, cut off or in a codec that OpenCV lacks")
	}
	defer clip.Close()
	if err := picture.CheckFrameSize(int(clip.Get(gocv.VideoCaptureFrameWidth)), int(clip.Get(gocv.VideoCaptureFrameHeight))); err != nil {
		return err
	}
	frame, rgba := gocv.NewMat(), gocv.NewMat()
	defer frame.Close()
	defer rgba.Close()
	out := bufio.NewWriter(os.Stdout)
	fps := clip.Get(gocv.VideoCaptureFPS)
	step, at := time.Duration(float64(time.Second)/max(fps, 0.01)), time.Duration(0)
	for n := 0; clip.Read(&frame) && !frame.Empty(); n++ {
		// OpenCV gives the last few frames of some codecs no time.
		if stamp := time.Duration(clip.Get(gocv.VideoCapturePosMsec) * float64(time.Millisecond)); stamp > at || n == 0 {
			at = stamp
		} else {
			at += step
		}
		if err := gocv.CvtColor(frame, &rgba, gocv.ColorBGRToRGBA); err != nil {
			return err
		}
		pix, err := rgba.DataPtrUint8()
		if err == nil {
			err = video.WriteFrame(out, rgba.Cols(), rgba.Rows(), at, pix)
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}
