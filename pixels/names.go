package pixels

// ColorNames describes the colours of the official palette.
var ColorNames = [Colors]string{
	"white", "light grey", "grey", "dark grey", "charcoal", "black", "magenta", "pink",
	"red", "blue", "light blue", "yellow", "orange", "maroon", "green", "purple",
}
