// Package art makes a campaign's pictures and icons ready to draw.
package art

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	paint "image/draw"
	"image/jpeg"
	"maps"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/disintegration/imaging"

	"towerlands/export/internal/draw"
	"towerlands/model"
)

// printDPI is the most detail that a print keeps. Stored pictures have enough for the largest card.
const printDPI = 300

var sizes sync.Map // of weak.Pointer[model.Picture] to image.Point

// Size returns a picture's size in pixels, without decoding it.
func Size(picture *model.Picture) (image.Point, error) {
	if picture == nil {
		return image.Point{}, errors.New("the file does not hold it")
	}
	key := weak.Make(picture)
	if size, known := sizes.Load(key); known {
		return size.(image.Point), nil
	}
	size, err := readSize(picture)
	if err != nil || size.X == 0 || size.Y == 0 {
		_, cause := picture.Image() // which says what is wrong in better words
		return image.Point{}, cmp.Or(cause, err)
	}
	sizes.Store(key, size)
	runtime.AddCleanup(picture, func(key weak.Pointer[model.Picture]) { sizes.Delete(key) }, key)
	return size, nil
}

func readSize(picture *model.Picture) (image.Point, error) {
	data, err := picture.Bytes()
	if err != nil {
		return image.Point{}, err
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	return image.Pt(size.Width, size.Height), err
}

// cutting is a part of a picture, at a size in pixels.
type cutting struct {
	picture weak.Pointer[model.Picture]
	crop    model.Crop
	size    image.Point
	pale    bool
}

// photos finds a photo for as long as any document holds it, so that a PDF stores it once.
var photos = struct {
	sync.Mutex
	made map[cutting]weak.Pointer[draw.Photo]
	// latest keeps the last few, since a card is laid out again at every keystroke.
	latest [16]*draw.Photo
	count  int
}{made: map[cutting]weak.Pointer[draw.Photo]{}}

// Photo returns the part of a picture that a crop shows in a window. A pale one is in light greys, to save ink.
func Photo(picture *model.Picture, crop model.Crop, window draw.Box, pale bool) (*draw.Photo, error) {
	pixels := func(length float64) int { return max(1, int(math.Ceil(length/draw.Inch*printDPI-1e-6))) }
	key := cutting{weak.Make(picture), crop, image.Pt(pixels(window.Width), pixels(window.Height)), pale}
	if photo := remember(key, nil); photo != nil {
		return photo, nil
	}
	whole, err := decode(picture)
	if err != nil {
		return nil, err
	}
	if key.fitsAsItIs(picture, whole) {
		return remember(key, &draw.Photo{JPEG: picture.Bytes, Width: whole.Bounds().Dx(), Height: whole.Bounds().Dy()}), nil
	}
	file, size, err := key.cut(whole)
	if err != nil {
		return nil, err
	}
	photo := &draw.Photo{JPEG: func() ([]byte, error) { return file, nil }, Width: size.X, Height: size.Y}
	runtime.AddCleanup(photo, func(length int64) { madeBytes.Add(-length) }, int64(len(file)))
	if madeBytes.Add(int64(len(file))) > mostKept {
		photo.JPEG = func() ([]byte, error) { return key.cutAgain(picture) }
	}
	return remember(key, photo), nil
}

// mostKept bounds the memory of a large job. Photos past it are cut a second time as they are painted.
const mostKept = 140 << 20

// madeBytes is the size of all the photos that have been cut and are still in use.
var madeBytes atomic.Int64

func (c cutting) cutAgain(picture *model.Picture) ([]byte, error) {
	whole, err := decode(picture)
	if err != nil {
		return nil, err
	}
	file, _, err := c.cut(whole)
	return file, err
}

// fitsAsItIs reports whether a picture is a plain JPEG that was made for its window. It then loses nothing.
func (c cutting) fitsAsItIs(picture *model.Picture, whole image.Image) bool {
	_, upright := whole.(*image.YCbCr) // one that a camera's note has turned comes back as another type
	size := whole.Bounds().Size()
	if !upright || c.pale || size.X > c.size.X || c.crop.Region(size, float64(c.size.X)/float64(c.size.Y)) != whole.Bounds() {
		return false
	}
	file, _ := picture.Bytes() // it has just been decoded
	return bytes.HasPrefix(file, []byte{0xff, 0xd8})
}

// remember returns the photo that is known for a cutting. If there is none, it is the one offered.
func remember(key cutting, offered *draw.Photo) *draw.Photo {
	photos.Lock()
	defer photos.Unlock()
	if known := photos.made[key].Value(); known != nil || offered == nil {
		return known
	}
	if photos.count++; photos.count%1000 == 0 {
		maps.DeleteFunc(photos.made, func(_ cutting, photo weak.Pointer[draw.Photo]) bool { return photo.Value() == nil })
	}
	photos.made[key], photos.latest[photos.count%len(photos.latest)] = weak.Make(offered), offered
	return offered
}

type decodedPicture struct {
	picture weak.Pointer[model.Picture]
	image   image.Image
}

// lastDecoded is kept since a picture is cut again at every move of its crop.
var lastDecoded atomic.Pointer[decodedPicture]

func decode(picture *model.Picture) (image.Image, error) {
	if last := lastDecoded.Load(); last != nil && last.picture == weak.Make(picture) {
		return last.image, nil
	}
	whole, err := picture.Image()
	if err == nil {
		lastDecoded.Store(&decodedPicture{weak.Make(picture), whole})
	}
	return whole, err
}

// cut crops a picture, scales it down but never up, and flattens it onto white paper.
func (c cutting) cut(whole image.Image) (file []byte, size image.Point, err error) {
	region := c.crop.Region(whole.Bounds().Size(), float64(c.size.X)/float64(c.size.Y)).Add(whole.Bounds().Min)
	var part image.Image
	if shared, can := whole.(interface {
		SubImage(image.Rectangle) image.Image
	}); can {
		part = shared.SubImage(region)
	} else {
		part = imaging.Crop(whole, region)
	}
	if region.Dx() > c.size.X {
		part = imaging.Resize(part, c.size.X, c.size.Y, imaging.CatmullRom)
	}
	flat := image.NewRGBA(image.Rectangle{Max: part.Bounds().Size()})
	paint.Draw(flat, flat.Rect, image.White, image.Point{}, paint.Src)
	paint.Draw(flat, flat.Rect, part, part.Bounds().Min, paint.Over)
	for i := 0; c.pale && i < len(flat.Pix); i += 4 {
		pixel := flat.Pix[i : i+3]
		grey := 255 - (255-draw.Lightness(draw.Colour{R: pixel[0], G: pixel[1], B: pixel[2]}))/3*2
		pixel[0], pixel[1], pixel[2] = grey, grey, grey
	}
	var out bytes.Buffer
	err = jpeg.Encode(&out, flat, &jpeg.Options{Quality: 88})
	return bytes.Clone(out.Bytes()), flat.Rect.Size(), err
}
