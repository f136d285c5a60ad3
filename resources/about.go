package resources

import _ "embed" // for go:embed

// Version is the app's version. The packages take theirs from this line.
const Version = "0.2.0"

// Unofficial is the notice that goes wherever the credits do.
const Unofficial = "This app is unofficial. The makers of the games have not endorsed it, " +
	"their names and titles remain theirs, and it holds none of their text."

//go:embed app/icon.png
var appIcon []byte

// AppIcon returns the app's icon as a PNG file, which the caller must not change.
func AppIcon() []byte { return appIcon }

const iconAuthors = "Icons made by Delapouite, Lorc, Skoll, Caro Asercion, Viscious Speed, Sbed, Aussiesim, Cathelineau, DarkZaitzev, " +
	"Quoting, Lord Berandas, Faithtoken, Willdabeast, PriorBlue, Carl Olsen, Lucas, SeregaCthtuf, Felbrigg, Pierre " +
	"Leducq, Rihlsul, Kier Heyl, Guard13007, HeavenlyDog, GeneralAce135, Zeromancer, Andy Meneely, Zajkonur, Irongamer, " +
	"Sparker, Catsu, SpencerDub, Pepijn Poolman, John Redman, John Colburn, Starseeker and various artists"

// Credit names a work that the app owes something to.
type Credit struct {
	Work string
	// Detail says who made it, and under what licence if the app includes it.
	Detail string
}

// CreditGroup is the credits under one heading.
type CreditGroup struct {
	Heading string
	Credits []Credit
}

// Credits returns the games, fonts, icons and libraries, in the order to show them.
func Credits() []CreditGroup {
	return []CreditGroup{
		{"Games", []Credit{
			{"Towerlands", "the rules as published on AdamWiki"},
			{"GLOG magic dice", "from the Goblin Laws of Gaming by Arnold Kemp, and its community"},
			{"The Old World Roleplaying Game", "by Cubicle 7"},
			{"Timber, Steel, and Stone", "based on Capes, by Tony Lower-Basch"},
		}},
		{"Fonts", []Credit{
			{"EB Garamond", "The EB Garamond Project Authors, SIL Open Font License 1.1"},
			{"Cinzel and Alegreya Sans", "Their Project Authors, SIL Open Font License 1.1"},
			{"Noto Emoji and Noto Sans", "Google, SIL Open Font License 1.1"},
			{"EmojiOne Color", "Adobe, with art by EmojiOne (emojione.com), CC BY 4.0"},
			{"Inter", "The Inter Project Authors, SIL Open Font License 1.1"},
			{"DejaVu Sans Mono", "Bitstream and the DejaVu authors, Bitstream Vera licence"},
		}},
		{"Icons", []Credit{
			{"game-icons.net", "CC BY 3.0 (creativecommons.org/licenses/by/3.0). " + iconAuthors},
		}},
		{"Libraries", []Credit{
			{"Go and golang.org/x", "BSD 3-Clause"},
			{"Fyne", "BSD 3-Clause"},
			{"GLFW", "zlib"},
			{"gofpdf", "MIT"},
			{"BurntSushi/toml", "MIT"},
			{"goldmark", "MIT"},
			{"Cobra", "Apache 2.0"},
			{"Excelize", "BSD 3-Clause"},
			{"go-text/typesetting", "Unlicense or BSD 3-Clause"},
			{"klauspost/compress", "BSD 3-Clause"},
			{"disintegration/imaging", "MIT"},
			{"oksvg and rasterx", "BSD 3-Clause"},
			{"go-locale", "MIT"},
			{"go-qrcode", "MIT"},
			{"And others", "each licence is given whole under Help, About, Licences"},
		}},
	}
}
