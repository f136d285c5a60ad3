package rules

// Section is one topic of a game's rules reference.
type Section struct {
	Title  string
	Points []Point
}

// Point is one statement of the reference.
type Point struct {
	Text string
	// Ruling marks this app's answer to something that the game leaves open.
	Ruling bool
	// Option marks a ruling that the table has changed.
	Option bool
}
