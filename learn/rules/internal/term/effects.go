package term

import "arcparse/arc"

var click = Action.Number(int(arc.Action6))

// The topics: what can change in a step.
const (
	Place  Op = iota + lastFact // where a piece is
	Look                        // what it looks like, and whether it is still there
	Birth                       // whether a certain picture appears
	Growth // whether a colour spreads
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
	Steer:        {phrase: "moves {way} by {a}", cost: 10, topic: Place, needs: Arrow.Plain(), traits: Guides, verb: "moves"},
	SteerScaled:  {phrase: "moves {way} by {a} times its scale", cost: 8, topic: Place, needs: Arrow.Plain(), traits: Guides, verb: "moves"},
	Slide:        {phrase: "slides that way as far as it can", cost: 25, topic: Place, needs: Arrow.Plain(), verb: "slides"},
	SlideBy: {phrase: "slides as far as it can in steps of {shift}, times its size", cost: 30, topic: Place, verb: "slides"},
	Forward: {phrase: "moves by {a} with its {edge} first", cost: 20, topic: Place, traits: Guides, verb: "advances"},
	Move:         {phrase: "moves {shift}", cost: 35, topic: Place, traits: Guides, verb: "shifts"},
	MoveScaled:   {phrase: "moves {shift}, times its scale", cost: 33, topic: Place, traits: Guides, verb: "shifts"},
	Along:        {phrase: "moves {way} by {a} times what the player does", cost: 15, topic: Place, needs: PlayerMoves.Plain(), verb: "goes_along"},
	Follow:       {phrase: "moves to where the player was", cost: 25, topic: Place, needs: PlayerMoves.Plain(), verb: "follows"},
	Chase:        {phrase: "steps toward the player, {order}", cost: 45, topic: Place, needs: HasPlayer.Plain(), verb: "chases"},
	GoOn:         {phrase: "moves on as it last did", cost: 22, topic: Place, needs: HasHeading.Plain(), verb: "goes_on"},
	Veer:         {phrase: "moves {veer} its last move", cost: 30, topic: Place, needs: HasHeading.Plain(), verb: "veers"},
	ToClick:      {phrase: "moves to the {axes} of the click", cost: 15, topic: Place, needs: click, verb: "jumps"},
	ToClicked:    {phrase: "moves to the {axes} of the clicked piece", cost: 12, topic: Place, needs: click, verb: "jumps"},
	ToSelected:   {phrase: "moves to the {axes} of the piece that was clicked last", cost: 20, topic: Place, verb: "jumps"},
	TakeBack: {phrase: "takes back its last move", cost: 15, topic: Place, needs: MovedLast.Plain(), verb: "goes_back"},
	GoHome:       {phrase: "goes back to where it began", cost: 30, topic: Place, verb: "goes_home"},
	NextPlace:    {phrase: "goes where this action last led from its place", cost: 40, topic: Place, needs: KnowsPlace.Plain(), verb: "jumps"},
	NextOldPlace: {phrase: "goes where this action has led from its place in any level", cost: 44, topic: Place, needs: KnowsOldPlace.Plain(), verb: "jumps"},
	NextOnRound:  {phrase: "goes on along its round", cost: 40, topic: Place, needs: KnowsRound.Plain(), verb: "patrols"},
	SentOn: {phrase: "is sent on as it was from there before", cost: 20, topic: Place, needs: KnowsThrow.Plain(), verb: "is_sent_on"},
	Stay:         {phrase: "stays where it is", cost: 10, topic: Place, verb: "stays"},

	Vanish:     {phrase: "vanishes", cost: 10, topic: Look, verb: "vanishes"},
	Turn:       {phrase: "turns clockwise by {n} quarters", cost: 25, topic: Look, verb: "turns"},
	Flip:       {phrase: "is mirrored {flip}", cost: 30, topic: Look, verb: "flips"},
	Face:       {phrase: "turns its {edge} that way", cost: 10, topic: Look, needs: Arrow.Plain(), verb: "faces"},
	Recolor:    {phrase: "changes from {color} to {color2}", cost: 20, topic: Look, needs: HasColor.Plain(), verb: "recolors"},
	TakeColor:  {phrase: "takes the clicked colour", cost: 15, topic: Look, needs: click, verb: "recolors"},
	Become:     {phrase: "turns into {kind}", cost: 35, topic: Look, traits: Pictured, verb: "transforms"},
	FormerLook: {phrase: "goes back to its last look", cost: 25, topic: Look, needs: HadLook.Plain(), verb: "toggles"},
	NextLook:   {phrase: "takes the next look in its cycle", cost: 25, topic: Look, needs: KnowsLook.Plain(), verb: "cycles"},
	PassLook:   {phrase: "takes the look of the piece before it in a ring", cost: 20, topic: Look, needs: KnowsSource.Plain(), verb: "circulates"},
	Keep:       {phrase: "keeps its look", cost: 10, topic: Look, verb: "stays"},

	AppearAt:         {phrase: "a {kind} appears at {place}", cost: 35, topic: Birth, traits: Pictured | Layout, verb: "appears"},
	AppearAtClick:    {phrase: "a {kind} appears at the click", cost: 15, topic: Birth, needs: click, traits: Pictured, verb: "appears"},
	AppearInCell:     {phrase: "a {kind} fills the clicked cell of a grid from {place}", cost: 18, topic: Birth, needs: click, traits: Pictured, verb: "appears"},
	AppearAtClicked:  {phrase: "a {kind} appears {offset} the clicked piece", cost: 16, topic: Birth, needs: click, traits: Pictured, verb: "appears"},
	AppearAtSelected: {phrase: "a {kind} appears {offset} the piece that was clicked last", cost: 25, topic: Birth, traits: Pictured, verb: "appears"},
	AppearBehind:     {phrase: "a {kind} appears where the player was", cost: 15, topic: Birth, needs: PlayerMoves.Plain(), traits: Pictured, verb: "appears"},
	AppearOnTrail: {phrase: "a {kind} appears where the player was {n} moves ago", cost: 25, topic: Birth, needs: PlayerMoves.Plain(), traits: Pictured, verb: "appears"},
	AppearAtPlayer:   {phrase: "a {kind} appears {offset} the player", cost: 36, topic: Birth, traits: Pictured, verb: "appears"},

	Undo:    {phrase: "the last change is undone", cost: 130, topic: Whole, needs: CanUndo.Plain(), verb: "undo"},
	Restart: {phrase: "the level begins again", cost: 132, topic: Whole, verb: "restart"},
	Repaint: {phrase: "pixels change as they did under this action before", cost: 140, topic: Whole, needs: CanRepaint.Plain(), verb: "repaint"},
	RepaintElsewhere: {phrase: "pixels change as their like did elsewhere", cost: 145, topic: Whole, needs: CanRepaintElsewhere.Plain(), verb: "repaint"},
	NextColor: {phrase: "the clicked cell takes the next colour in its cycle", cost: 30, topic: Whole, needs: KnowsCell.Plain(), verb: "cell_cycles"},
	Spread: {phrase: "{color} spreads by one cell over {color2}", cost: 20, topic: Growth, verb: "spread"},
	Halt: {phrase: "everything stays as it is", cost: 60, topic: Whole, needs: RulesAct.Plain(), verb: "standstill"},
	Fill:    {phrase: "the clicked patch turns from {color} to {color2}", cost: 35, topic: Whole, needs: ClickColor.Plain(), verb: "fill"},

	Nothing: {phrase: "nothing happens", cost: 10, topic: Calm, verb: "nothing"},

	Clear: {phrase: "the level is cleared", cost: 10, topic: Ending, verb: "level_cleared"},
	Lose:  {phrase: "the game is lost", cost: 10, topic: Ending, verb: "game_lost"},
}
