package model

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the decoder

	"towerlands/model/internal/limit"
)

const (
	maxPicturePixels = 50_000_000
	// pictureSide is 300 dots an inch along the largest card with its bleed, 6.25 inches.
	// A picture's shorter side keeps that many, so that it fills any card whichever way up it is.
	pictureSide = 1875
	jpegQuality = 86
)

// ReadPicture turns a PNG, JPEG or WebP file into a picture: upright, no finer
// than printing needs, and encoded afresh. A broken or huge one is refused.
func ReadPicture(file io.ReadSeeker) (*Picture, error) {
	full, err := decodePicture(file)
	if err != nil {
		return nil, err
	}
	const longestSide = 1<<16 - 1 // that a JPEG can have
	size := full.Bounds().Size()
	scale := min(1, pictureSide/float64(min(size.X, size.Y)), longestSide/float64(max(size.X, size.Y)))
	for ; ; scale *= 0.8 {
		scaled := func(side int) int { return max(1, int(math.Round(float64(side)*scale))) }
		data, err := encodePicture(imaging.Resize(full, scaled(size.X), scaled(size.Y), imaging.CatmullRom))
		if err != nil {
			return nil, fmt.Errorf("the picture could not be stored: %w", err)
		}
		if len(data) <= limit.PictureBytes {
			return NewPicture(data), nil
		}
	}
}

func encodePicture(img *image.NRGBA) ([]byte, error) {
	var out bytes.Buffer
	var err error
	if img.Opaque() { // then both types hold the same bytes, and the encoder is quicker with this one
		err = jpeg.Encode(&out, (*image.RGBA)(img), &jpeg.Options{Quality: jpegQuality})
	} else {
		err = png.Encode(&out, img)
	}
	return bytes.Clone(out.Bytes()), err
}

// Image decodes the picture. It can fail, since its file may be missing or have been edited by hand.
func (p *Picture) Image() (image.Image, error) {
	data, err := p.Bytes()
	if err != nil {
		return nil, err
	}
	return decodePicture(bytes.NewReader(data))
}

func decodePicture(file io.ReadSeeker) (_ image.Image, err error) {
	defer func() {
		if cause := recover(); cause != nil { // a decoder may trust a damaged file
			err = fmt.Errorf("the picture is damaged (%v)", cause)
		}
	}()
	size, _, err := image.DecodeConfig(file)
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New("this is not a PNG, JPEG or WebP picture")
	}
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged (%w)", err)
	}
	if pixels := int64(size.Width) * int64(size.Height); pixels > maxPicturePixels || pixels == 0 {
		return nil, fmt.Errorf("the picture is %d by %d pixels, and the limit is 50 megapixels", size.Width, size.Height)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	full, err := imaging.Decode(file, imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged (%w)", err)
	}
	return full, nil
}
