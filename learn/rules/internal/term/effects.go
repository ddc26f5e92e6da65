package term

import "arcparse/arc"

var click = Action.Number(int(arc.Action6))

// The topics: what can change in a step.
const (
	Place  Op = iota + lastFact // where a piece is
	Look                        // what it looks like, and whether it is still there
	Birth                       // whether a certain picture appears
	Growth                      // whether a colour spreads
	Whole                       // all of the board at once
	Calm                        // that nothing changes
	Ending                      // whether the level ends

	// The effects follow.

	Steer
	SteerScaled
	Slide
	SlideBy
	Forward
	Move
	MoveScaled
	Along
	Follow
	Chase
	GoOn
	Veer
	ToClick
	ToClicked
	ToSelected
	GoHome
	TakeBack
	NextPlace
	NextOldPlace
	NextOnRound
	SentOn
	Stay

	Vanish
	Turn
	Flip
	Face
	Recolor
	TakeColor
	Become
	FormerLook
	NextLook
	PassLook
	Keep

	AppearAt
	AppearAtClick
	AppearInCell
	AppearAtClicked
	AppearAtSelected
	AppearBehind
	AppearAtPlayer
	AppearOnTrail

	Spread

	Undo
	Restart
	Repaint
	RepaintElsewhere
	Fill
	NextColor
	Halt

	Nothing

	Clear
	Lose

	opCount
)

var effectSpecs = map[Op]spec{
	Steer: {
		phrase: "moves {way} by {a}", verb: "moves",
		cost: 10, topic: Place, needs: Arrow.Plain(), traits: Guides,
	},
	SteerScaled: {
		phrase: "moves {way} by {a} times its scale", verb: "moves",
		cost: 8, topic: Place, needs: Arrow.Plain(), traits: Guides,
	},
	Slide: {
		phrase: "slides that way as far as it can", verb: "slides",
		cost: 25, topic: Place, needs: Arrow.Plain(),
	},
	SlideBy: {
		phrase: "slides as far as it can in steps of {shift}, times its size", verb: "slides",
		cost: 30, topic: Place,
	},
	Forward: {
		phrase: "moves by {a} with its {edge} first", verb: "advances",
		cost: 20, topic: Place, traits: Guides,
	},
	Move: {
		phrase: "moves {shift}", verb: "shifts",
		cost: 35, topic: Place, traits: Guides,
	},
	MoveScaled: {
		phrase: "moves {shift}, times its scale", verb: "shifts",
		cost: 33, topic: Place, traits: Guides,
	},
	Along: {
		phrase: "moves {way} {times} the player", verb: "goes_along",
		cost: 15, topic: Place, needs: PlayerMoves.Plain(),
	},
	Follow: {
		phrase: "moves to where the player was", verb: "follows",
		cost: 25, topic: Place, needs: PlayerMoves.Plain(),
	},
	Chase: {
		phrase: "steps toward the player, {order}", verb: "chases",
		cost: 45, topic: Place, needs: HasPlayer.Plain(),
	},
	GoOn: {
		phrase: "moves on as it last did", verb: "goes_on",
		cost: 22, topic: Place, needs: HasHeading.Plain(),
	},
	Veer: {
		phrase: "moves {veer} its last move", verb: "veers",
		cost: 30, topic: Place, needs: HasHeading.Plain(),
	},
	ToClick: {
		phrase: "moves to the {axes} of the click", verb: "jumps",
		cost: 15, topic: Place, needs: click,
	},
	ToClicked: {
		phrase: "moves to the {axes} of the clicked piece", verb: "jumps",
		cost: 12, topic: Place, needs: click,
	},
	ToSelected: {
		phrase: "moves to the {axes} of the piece that was clicked last", verb: "jumps",
		cost: 20, topic: Place,
	},
	TakeBack: {
		phrase: "takes back its last move", verb: "goes_back",
		cost: 15, topic: Place, needs: MovedLast.Plain(),
	},
	GoHome: {
		phrase: "goes back to where it began", verb: "goes_home",
		cost: 30, topic: Place,
	},
	NextPlace: {
		phrase: "goes where this action last led from its place", verb: "jumps",
		cost: 40, topic: Place, needs: KnowsPlace.Plain(),
	},
	NextOldPlace: {
		phrase: "goes where this action has led from its place in any level", verb: "jumps",
		cost: 44, topic: Place, needs: KnowsOldPlace.Plain(),
	},
	NextOnRound: {
		phrase: "goes on along its round", verb: "patrols",
		cost: 40, topic: Place, needs: KnowsRound.Plain(),
	},
	SentOn: {
		phrase: "is sent on as it was from there before", verb: "is_sent_on",
		cost: 20, topic: Place, needs: KnowsThrow.Plain(),
	},
	Stay: {
		phrase: "stays where it is", verb: "stays",
		cost: 10, topic: Place,
	},

	Vanish: {
		phrase: "vanishes", verb: "vanishes",
		cost: 10, topic: Look,
	},
	Turn: {
		phrase: "turns {angle}", verb: "turns",
		cost: 25, topic: Look,
	},
	Flip: {
		phrase: "is mirrored {flip}", verb: "flips",
		cost: 30, topic: Look,
	},
	Face: {
		phrase: "turns its {edge} that way", verb: "faces",
		cost: 10, topic: Look, needs: Arrow.Plain(),
	},
	Recolor: {
		phrase: "changes from {color} to {color2}", verb: "recolors",
		cost: 20, topic: Look, needs: HasColor.Plain(),
	},
	TakeColor: {
		phrase: "takes the clicked colour", verb: "recolors",
		cost: 15, topic: Look, needs: click,
	},
	Become: {
		phrase: "turns into {kind}", verb: "transforms",
		cost: 35, topic: Look, traits: Pictured,
	},
	FormerLook: {
		phrase: "goes back to its last look", verb: "toggles",
		cost: 25, topic: Look, needs: HadLook.Plain(),
	},
	NextLook: {
		phrase: "takes the next look in its cycle", verb: "cycles",
		cost: 25, topic: Look, needs: KnowsLook.Plain(),
	},
	PassLook: {
		phrase: "takes the look of the piece before it in a ring", verb: "circulates",
		cost: 20, topic: Look, needs: KnowsSource.Plain(),
	},
	Keep: {
		phrase: "keeps its look", verb: "stays",
		cost: 10, topic: Look,
	},

	AppearAt: {
		phrase: "a new {kind} appears at {place}", verb: "appears",
		cost: 35, topic: Birth, traits: Pictured | Layout,
	},
	AppearAtClick: {
		phrase: "a new {kind} appears at the click", verb: "appears",
		cost: 15, topic: Birth, needs: click, traits: Pictured,
	},
	AppearInCell: {
		phrase: "a new {kind} fills the clicked cell of a grid from {place}", verb: "appears",
		cost: 18, topic: Birth, needs: click, traits: Pictured,
	},
	AppearAtClicked: {
		phrase: "a new {kind} appears {offset} the clicked piece", verb: "appears",
		cost: 16, topic: Birth, needs: click, traits: Pictured,
	},
	AppearAtSelected: {
		phrase: "a new {kind} appears {offset} the piece that was clicked last", verb: "appears",
		cost: 25, topic: Birth, traits: Pictured,
	},
	AppearBehind: {
		phrase: "a new {kind} appears where the player was", verb: "appears",
		cost: 15, topic: Birth, needs: PlayerMoves.Plain(), traits: Pictured,
	},
	AppearOnTrail: {
		phrase: "a new {kind} appears where the player was {n} moves ago", verb: "appears",
		cost: 25, topic: Birth, needs: PlayerMoves.Plain(), traits: Pictured,
	},
	AppearAtPlayer: {
		phrase: "a new {kind} appears {offset} the player", verb: "appears",
		cost: 36, topic: Birth, traits: Pictured,
	},

	Undo: {
		phrase: "the last change is undone", verb: "undo",
		cost: 130, topic: Whole, needs: CanUndo.Plain(),
	},
	Restart: {
		phrase: "the level begins again", verb: "restart",
		cost: 132, topic: Whole,
	},
	Repaint: {
		phrase: "pixels change as they did under this action before", verb: "repaint",
		cost: 140, topic: Whole, needs: CanRepaint.Plain(),
	},
	RepaintElsewhere: {
		phrase: "pixels change as their like did elsewhere", verb: "repaint",
		cost: 145, topic: Whole, needs: CanRepaintElsewhere.Plain(),
	},
	NextColor: {
		phrase: "the clicked cell takes the next colour in its cycle", verb: "cell_cycles",
		cost: 30, topic: Whole, needs: KnowsCell.Plain(),
	},
	Spread: {
		phrase: "{color} spreads by one cell over {color2}", verb: "spread",
		cost: 20, topic: Growth,
	},
	Halt: {
		phrase: "everything stays as it is", verb: "standstill",
		cost: 60, topic: Whole, needs: RulesAct.Plain(),
	},
	Fill: {
		phrase: "the clicked patch turns from {color} to {color2}", verb: "fill",
		cost: 70, topic: Whole, needs: ClickColor.Plain(),
	},

	Nothing: {
		phrase: "nothing happens", verb: "nothing",
		cost: 10, topic: Calm,
	},

	Clear: {
		phrase: "the level is cleared", verb: "level_cleared",
		cost: 10, topic: Ending,
	},
	Lose: {
		phrase: "the game is lost", verb: "game_lost",
		cost: 10, topic: Ending,
	},
}
