package model

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the decoder
)

const (
	maxPicturePixels = 50_000_000
	// pictureSide gives 300 dots an inch at the largest size that a picture prints.
	pictureSide = 768
	jpegQuality = 86
)

// ReadPicture turns a PNG, JPEG or WebP file into a picture: upright, scaled
// down and encoded afresh. A broken or huge one is refused.
func ReadPicture(file io.ReadSeeker) (*Picture, error) {
	full, err := decodePicture(file)
	if err != nil {
		return nil, err
	}
	small := imaging.Fit(full, pictureSide, pictureSide, imaging.CatmullRom)
	var out bytes.Buffer
	if small.Opaque() {
		err = jpeg.Encode(&out, small, &jpeg.Options{Quality: jpegQuality})
	} else {
		err = png.Encode(&out, small)
	}
	if err != nil {
		return nil, fmt.Errorf("the picture could not be stored: %w", err)
	}
	return pictureOf(out.Bytes()), nil
}

// Image decodes the picture. It can fail, since a file may have been edited by hand.
func (p *Picture) Image() (image.Image, error) { return decodePicture(bytes.NewReader(p.Data)) }

func decodePicture(file io.ReadSeeker) (image.Image, error) {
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
