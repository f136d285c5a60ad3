package desk

// Cramped reports whether the window is too narrow for the full form of a row.
func (d *Desk) Cramped() bool { return d.Window.Canvas().Size().Width < 1200 }

// Ample reports whether the window has about the room of a whole 1920×1080 screen, or of a larger one at its larger text.
// A sheet then shows what it otherwise keeps behind a tab, a button or a hint.
func (d *Desk) Ample() bool {
	room := d.Window.Canvas().Size()
	return room.Width >= 1800 && room.Height >= 950
}

// Spacing returns the space between a sheet's lines, which an ample window doubles.
func (d *Desk) Spacing(usual float32) float32 {
	if d.Ample() {
		return 2 * usual
	}
	return usual
}

// Reading returns the size for what is read out from a sheet, which is larger in an ample window.
func (d *Desk) Reading(usual float32) float32 {
	if d.Ample() {
		return usual * 1.25
	}
	return usual
}
