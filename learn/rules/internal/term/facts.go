package term

// The facts. "It" is the piece that a rule speaks of, and "the player" the piece that the arrow keys steer.
const (
	Action Op = iota + 1
	Arrow
	Axis
	ClickKind
	ClickColor
	ClickSize
	ClickGround
	ClickAt
	LastAction
	SameAction
	Beat
	Lull
	BarOut
	Shows
	Level
	CanUndo

	PlayerMoves
	PlayerStuck
	PlayerMeets
	PlayerMeetsColor
	PlayerLeaves
	PlayerHas
	PlayerAt

	IsKind
	HasPicture
	HasColor
	HasSize
	HasTurns
	IsAt
	InHalf
	IsPiece
	IsPlayer
	Clicked
	Selected
	NearClick
	InLineWithClick
	Beside
	On
	Moved
	Changed
	Waited
	MovedLast
	HasHeading
	HadLook
	Answers

	ColorAhead
	OnlyColorAhead
	KindAhead
	EdgeAhead
	MiddleLeaves
	ColorBeyond
	EdgeBeyond

	ColorOnward
	KindOnward
	EdgeOnward
	ColorFurtherOn

	Pushed
	Met
	Left
	Faced
	ByPlayer
	Linked

	// These are only what some effects need. No rule has them as conditions.

	KnowsCell           // the next colour of the clicked cell is known
	CanRepaint          // the action has changed these very pixels before
	CanRepaintElsewhere // or their like
	RulesAct            // the rules on pieces would change something
	HasPlayer
	KnowsPlace    // the action has moved a piece from here in this level
	KnowsOldPlace // or in any
	KnowsThrow    // it has been sent on from where it is going
	KnowsRound    // it has come this way before
	KnowsLook     // its next look is known
	KnowsSource   // the action has passed a look on to here

	lastFact
)

var factSpecs = map[Op]spec{
	Action:      {phrase: "the action is {action}", cost: 8, unless: 25, traits: Shared},
	Arrow:       {phrase: "the action is an arrow key", cost: 8, unless: 25, traits: Shared},
	Axis:        {phrase: "the key is {axis}", cost: 10, traits: Shared},
	ClickKind:   {phrase: "the click is on {kind}", cost: 14, unless: 22, traits: Shared | Encounter},
	ClickColor:  {phrase: "the click is on {color}", cost: 20, unless: 26, traits: Shared},
	ClickSize:   {phrase: "the click is on a piece {a} high and {b} wide", cost: 16, unless: 26, traits: Shared},
	ClickGround: {phrase: "the click is on no piece", cost: 16, unless: 16, traits: Shared},
	ClickAt:     {phrase: "the click is on the piece at {place}", cost: 22, unless: 45, traits: Shared | Layout},
	LastAction:  {phrase: "the last action was {action}", cost: 55, unless: 70, traits: Shared | Incidental},
	SameAction: {
		phrase: "the action is the same as the last",
		cost:   50, unless: 60, traits: Shared | Incidental,
	},
	Beat:    {phrase: "the step is number {a} of every {b}", cost: 75, unless: 90, traits: Shared},
	Lull:    {phrase: "it is {n} steps since something came or went", cost: 50, traits: Shared},
	BarOut:  {phrase: "a bar has run out", cost: 25, unless: 30, traits: Shared | Encounter},
	Shows:   {phrase: "a {kind} has come and not gone", cost: 35, unless: 45, traits: Shared},
	Level:   {phrase: "this is level {n}", cost: 30, unless: 45, traits: Shared | Layout | Passing},
	CanUndo: {phrase: "there is a step to undo", cost: 40, unless: 50, traits: Shared | Incidental},

	PlayerMoves: {phrase: "the player moves", cost: 12, unless: 30, traits: Shared | Late},
	PlayerStuck: {phrase: "the player is blocked", cost: 25, unless: 18, traits: Shared | Late},
	PlayerMeets: {phrase: "the player runs into {kind}", cost: 16, unless: 35, traits: Shared | Late | Encounter},
	PlayerMeetsColor: {
		phrase: "the player runs into {color}",
		cost:   28, unless: 45, traits: Shared | Late | Encounter,
	},
	PlayerLeaves: {phrase: "the player steps off {kind}", cost: 22, unless: 45, traits: Shared | Late | Encounter},
	PlayerHas:    {phrase: "the player is beside {kind}", cost: 40, unless: 40, traits: Shared | Late | Encounter},
	PlayerAt:     {phrase: "the player comes to {place}", cost: 45, traits: Shared | Late | Layout},

	IsKind:          {phrase: "it is {kind}", cost: 8, unless: 25},
	HasPicture:      {phrase: "it is a certain picture of {kind}", cost: 24, unless: 40, traits: Layout | Pictured},
	HasColor:        {phrase: "it has {color} in it", cost: 16, unless: 30},
	HasSize:         {phrase: "it is {a} high and {b} wide", cost: 22, unless: 45},
	HasTurns:        {phrase: "it is turned by {n} quarters", cost: 45, unless: 60, traits: Incidental},
	IsAt:            {phrase: "it is at {place}", cost: 45, unless: 60, traits: Layout},
	InHalf:          {phrase: "it moves about the {half} half of the screen", cost: 70},
	IsPiece:         {phrase: "it is piece {n}", cost: 32, unless: 45, traits: Layout | Passing},
	IsPlayer:        {phrase: "it was steered last", cost: 22, unless: 35},
	Clicked:         {phrase: "it is clicked", cost: 4, unless: 25},
	Selected:        {phrase: "it was clicked last", cost: 16, unless: 35},
	NearClick:       {phrase: "it is the next piece {side} the clicked one", cost: 25, unless: 60},
	InLineWithClick: {phrase: "it is in the {line} of the click", cost: 35, unless: 60},
	Beside:          {phrase: "it is beside {kind}", cost: 24, unless: 45},
	On:              {phrase: "it overlaps {kind}", cost: 24, unless: 35},
	Moved:           {phrase: "it moved in the last step", cost: 30, unless: 45},
	Changed:         {phrase: "it changed its look in the last step", cost: 30, unless: 40},
	Waited:          {phrase: "it is {n} steps since it last changed", cost: 40},
	MovedLast:       {phrase: "it made the last move that was not taken back", cost: 40},
	HasHeading:      {phrase: "it has moved before", cost: 35, unless: 50, traits: Incidental},
	Answers:         {phrase: "this action changed the look of the piece here last time", cost: 14},
	HadLook:         {phrase: "it has had another look", cost: 40, unless: 50},

	ColorAhead:     {phrase: "it would run into {color}", cost: 22, unless: 8, traits: Ahead},
	OnlyColorAhead: {phrase: "all that it would run into is {color}", cost: 20, unless: 14, traits: Ahead},
	KindAhead:      {phrase: "it would run into {kind}", cost: 18, unless: 10, traits: Ahead},
	EdgeAhead:      {phrase: "it would leave the screen", cost: 22, unless: 6, traits: Ahead},
	MiddleLeaves:   {phrase: "its middle would leave the screen", cost: 40, unless: 12, traits: Ahead},
	ColorBeyond:    {phrase: "it would push a piece into {color}", cost: 40, unless: 16, traits: Ahead},
	EdgeBeyond:     {phrase: "it would push a piece off the screen", cost: 40, unless: 14, traits: Ahead},

	ColorOnward:    {phrase: "going on would take it into {color}", cost: 16, unless: 10, traits: Onward},
	KindOnward:     {phrase: "going on would take it into {kind}", cost: 18, unless: 12, traits: Onward},
	EdgeOnward:     {phrase: "going on would take it off the screen", cost: 16, unless: 8, traits: Onward},
	ColorFurtherOn: {phrase: "going on twice would take it into {color}", cost: 22, unless: 30, traits: Onward},

	Pushed:   {phrase: "the player pushes it", cost: 10, unless: 40, traits: Late},
	Met:      {phrase: "the player runs into it", cost: 8, unless: 30, traits: Late},
	Left:     {phrase: "the player steps off it", cost: 10, unless: 35, traits: Late},
	Faced:    {phrase: "the player comes to face it", cost: 14, unless: 20, traits: Late},
	Linked:   {phrase: "it hangs together with the player", cost: 18, unless: 40, traits: Late},
	ByPlayer: {phrase: "it is beside the player", cost: 20, unless: 30, traits: Late},

	KnowsCell:           {traits: Shared},
	CanRepaint:          {traits: Shared},
	CanRepaintElsewhere: {traits: Shared},
	RulesAct:            {traits: Shared | Late},
	HasPlayer:           {traits: Shared | Late},
	KnowsPlace:          {},
	KnowsOldPlace:       {},
	KnowsThrow:          {},
	KnowsRound:          {},
	KnowsLook:           {},
	KnowsSource:         {},
}
