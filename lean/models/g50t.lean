/-! ## The game -/

/-- Ten times the row, plus the column: 12 is row 1, column 2. From 100 on is off the board. -/
abbrev Cell := Nat

/-- The kernel compares numbers fastest this way. -/
instance (priority := high) : BEq Nat := ⟨Nat.beq⟩

inductive Dir | up | right | down | left
  deriving DecidableEq

def Dir.clockwise : Dir → Dir
  | up => right | right => down | down => left | left => up

def Dir.back (d : Dir) : Dir := d.clockwise.clockwise

def Dir.from (c : Cell) : Dir → Cell
  | up => bif c.blt 10 then 100 else c - 10
  | down => c + 10
  | left => bif c % 10 == 0 then 100 else c - 1
  | right => bif c % 10 == 9 then 100 else c + 1

inductive Action | up | down | left | right | switch | reset
  deriving DecidableEq

def Action.dir : Action → Option Dir
  | up => some .up | down => some .down | left => some .left | right => some .right
  | _ => none

/-- A cart gives way from `home` to `fwd`. A latch cart stays there; a spring cart does not. -/
structure Rail where
  (home fwd button : Cell)
  latch : Bool

structure Wire where
  (buttons portals : List Cell)

structure Level where
  /-- A number for each row, with a digit for each cell: 8 wall, 1 walkable, 2 goal. -/
  terrain : List Nat
  rails : List Rail
  wires : List Wire
  start : Cell
  walker : Option Cell
  (slots barGap : Nat)

def Level.digit (l : Level) (c : Cell) : Nat :=
  bif c.blt 100 then l.terrain.getD (c / 10) 0 / 10 ^ (9 - c % 10) % 10 else 8

def Level.isWall (l : Level) (c : Cell) : Bool := l.digit c == 8
def Level.isGoal (l : Level) (c : Cell) : Bool := l.digit c == 2
def Level.isButton (l : Level) (c : Cell) : Bool := l.wires.any (·.buttons.contains c)
def Level.isPortal (l : Level) (c : Cell) : Bool := l.wires.any (·.portals.contains c)

/-- The wire that a button is on. -/
def Level.wireOf (l : Level) (button : Cell) : Wire :=
  (l.wires.find? (·.buttons.contains button)).getD ⟨[], []⟩

/-- Whether a piece can enter a cell while the carts stand in `carts`. -/
def Level.free (l : Level) (carts : List Cell) (c : Cell) : Bool := !l.isWall c && !carts.contains c

structure Piece where
  cell : Cell
  /-- Its moves, the oldest first. -/
  tape : List Dir := []
  /-- The buttons and portals that list it as being on them. After a rewind they can be wrong. -/
  listed : List Cell := []
  gone : Bool := false

/-- Something unusual in a step. The rules' scopes speak of these. -/
inductive Event | idle | stalled | resumed | handover | swapped | mislist
  deriving DecidableEq

structure State where
  (pawn walker : Piece)
  ghosts : List Piece := []
  carts : List Cell
  /-- The buttons and portals that list a stand-in that is no more. -/
  removed : List Cell := []
  /-- The tape of the stand-in that the rewind will end in, while one is under way. -/
  remembered : Option (List Dir) := none
  heading : Dir := .down
  fast : Bool := false
  ticks : Nat := 0
  status : Status := .playing
  /-- Where the carts stood when the round began. -/
  roundStart : List Cell
  events : List Event := []
  /-- In the current move or undo: the buttons released, and the pieces that moved. -/
  (released moved : List Nat := [])

def Level.opening (l : Level) : State :=
  { pawn := { cell := l.start }, walker := { cell := l.walker.getD 100, gone := l.walker.isNone },
    carts := l.rails.map (·.home), roundStart := l.rails.map (·.home) }

namespace State

/-- Piece 0 is the pawn and piece 1 the walker. The stand-ins follow, the oldest first. -/
def pieces (s : State) : List Piece := s.pawn :: s.walker :: s.ghosts

def mapPieces (s : State) (f : Piece → Piece) : State :=
  { s with pawn := f s.pawn, walker := f s.walker, ghosts := s.ghosts.map f }

def setPiece (s : State) (p : Piece) : Nat → State
  | 0 => { s with pawn := p }
  | 1 => { s with walker := p }
  | i + 2 => { s with ghosts := s.ghosts.set i p }

def note (s : State) (e : Event) (happened : Bool := true) : State :=
  bif happened then { s with events := e :: s.events } else s

def isHeld (s : State) (pad : Cell) : Bool := s.removed.contains pad || s.pieces.any (·.listed.contains pad)

/-- Exchanges the lists of two portals, and moves those listed. -/
def swap (s : State) : List Cell → State
  | [a, b] =>
    let across (c : Cell) := bif c == a then b else bif c == b then a else c
    let carried (p : Piece) := p.listed.contains a || p.listed.contains b
    let waited := s.pieces.zipIdx.any fun (p, i) => carried p && !s.moved.contains i
    let s := s.mapPieces fun p =>
      bif carried p then { p with cell := bif p.listed.contains b then a else b, listed := p.listed.map across } else p
    { s with removed := s.removed.map across }.note .swapped waited
  | _ => s

/-- Moves piece `i` one cell, unless it is blocked. Carts move only once all pieces have. -/
def walk (l : Level) (s : State) (i : Nat) (d : Dir) : State :=
  let p := s.pieces.getD i s.pawn
  bif l.free s.carts (d.from p.cell) then
    let s := { s with moved := i :: s.moved }.setPiece { p with cell := d.from p.cell, listed := p.listed.erase p.cell } i
    bif p.listed.contains p.cell && l.isButton p.cell && !s.isHeld p.cell then
      let s := { s with released := p.cell :: s.released }
      bif s.fast then s.swap (l.wireOf p.cell).portals else s
    else s
  else s

/-- Each stand-in makes the move at an index of its tape, or its opposite. -/
def walkGhosts (l : Level) (s : State) (index : Nat) (way : Dir → Dir) : State :=
  s.ghosts.zipIdx.foldl (init := s) fun s (ghost, i) =>
    match ghost.tape[index]? with
    | some d => s.walk l (i + 2) (way d)
    | none => s

/-- The first way that is no wall: ahead, clockwise, anticlockwise, back. -/
def wayOn (l : Level) (s : State) : Dir :=
  ([s.heading, s.heading.clockwise, s.heading.back.clockwise].find? fun d => !l.isWall (d.from s.walker.cell)).getD s.heading.back

def patrol (l : Level) (s : State) : (tries : Nat) → State
  | 0 => s
  | tries + 1 =>
    let d := s.wayOn l
    bif l.free s.carts (d.from s.walker.cell) then
      { s with heading := d, walker.tape := s.walker.tape ++ [d] }.walk l 1 d
    else patrol l { s with heading := d.back } tries

/-- Ends a move or an undo: buttons are released, then pressed, and carts that get home crush. -/
def settle (l : Level) (before : State) : State :=
  let s := before.mapPieces fun p =>
    bif !p.gone && (l.isButton p.cell || l.isPortal p.cell) && !p.listed.contains p.cell
    then { p with listed := p.cell :: p.listed } else p
  let pressed := (l.wires.flatMap (·.buttons)).filter fun b => s.isHeld b && !before.isHeld b
  let works (buttons : List Cell) (r : Rail) := buttons.countP fun b => (l.wireOf b).buttons.contains r.button
  let ends := l.rails.zip s.carts
  let carts := ends.map fun (r, c) =>
    bif r.latch then (bif (works pressed r % 2 == 1) == (c == r.home) then r.fwd else r.home)
    else bif works pressed r != 0 then r.fwd else bif works s.released r != 0 then r.home else c
  let crushing := ends.filterMap fun (r, c) =>
    bif c == r.fwd && works (bif r.latch then pressed else s.released) r != 0 then some r.home else none
  let s := { s with carts }.note .handover (pressed.any s.released.contains)
  bif s.fast then s else
    let s := pressed.foldl (fun s b => s.swap (l.wireOf b).portals) s
    { s with pawn.gone := s.pawn.gone || crushing.contains s.pawn.cell,
             walker.gone := s.walker.gone || crushing.contains s.walker.cell }

def move (l : Level) (s : State) (d : Dir) : State :=
  let index := s.pawn.tape.length
  let s := { s with pawn.tape := s.pawn.tape ++ [d], released := [], moved := [] }.walk l 0 d
  let s := s.walkGhosts l index id
  let s := bif s.walker.gone then s else
    let s := s.patrol l 4
    { s with pawn.gone := s.walker.cell == s.pawn.cell }
  s.settle l

def nextRound (l : Level) (s : State) : State :=
  let next := { s with pawn.cell := l.start, remembered := none, roundStart := s.carts }
  bif (s.ghosts.length + 1).blt l.slots then
    { next with pawn.listed := [], ghosts := s.ghosts ++ [{ cell := l.start, tape := s.remembered.getD [], listed := s.pawn.listed }] }
  else { next with ghosts := [], removed := s.removed ++ s.ghosts.flatMap (·.listed) }

/-- Takes back the move `d`, after which the pawn's tape holds `earlier`, the latest first. -/
def undo (l : Level) (s : State) (d : Dir) (earlier : List Dir) : State :=
  let index := earlier.length
  let s := { s with pawn.tape := earlier.reverse, released := [], moved := [] }
  let s := match s.walker.tape.reverse with
    | last :: rest =>
      bif index.ble rest.length then { s with walker.gone := false, walker.tape := rest.reverse }.walk l 1 last.back else s
    | [] => s
  { (s.walkGhosts l index Dir.back).walk l 0 d.back with fast := index != 0 }

/-- Undoes the pawn's moves, which are given the latest first, unless an undo moves nobody.
With `staysFast`, a stall in the first of them leaves the rewind fast. -/
def rewind (l : Level) (s : State) (staysFast : Bool) : List Dir → State
  | [] => s.nextRound l
  | d :: earlier =>
    bif s.pawn.gone then s.nextRound l else
    let s := s.undo l d earlier
    bif s.moved.isEmpty then { s with fast := s.fast || staysFast }.note .stalled else rewind l (s.settle l) false earlier

/-- Takes up a stalled rewind after a move. If it stalled on its last undo, the move stays on the tape. -/
def resume (l : Level) (s : State) : State :=
  bif s.remembered.isNone || s.pawn.gone || l.isGoal s.pawn.cell then s else
  let s := s.note .resumed
  bif s.fast then s.rewind l false s.pawn.tape.reverse else s.nextRound l

def noteLists (l : Level) (s : State) : State :=
  s.note .mislist (!s.removed.isEmpty || s.pieces.any fun p =>
    p.listed != bif l.isButton p.cell || l.isPortal p.cell then [p.cell] else [])

def press (l : Level) (s : State) : Option Dir → State
  | some d => bif l.free s.carts (d.from s.pawn.cell) then (s.move l d).resume l else s
  | none =>
    bif s.pawn.tape.isEmpty then { s with remembered := s.remembered.map fun _ => [] }.note .idle
    else { s with remembered := some s.pawn.tape }.rewind l s.fast s.pawn.tape.reverse

end State

/-- The game is lost on this tick. -/
def budget : Nat := 130

def step (l : Level) (s : State) (a : Action) : State :=
  bif a == .reset then l.opening else bif s.status != .playing then s else
  let s := (({ s with events := [], ticks := s.ticks + 1 }.noteLists l).press l a.dir).noteLists l
  { s with status :=
      bif !s.pawn.gone && l.isGoal s.pawn.cell then .cleared
      else bif s.pawn.gone || s.ticks == budget then .lost else .playing }

/-- What a frame shows, beside the level's fixed board. -/
structure View where
  me : Option Cell
  ghosts : List Cell
  walker : Option Cell
  carts : List Cell
  (cursor spent : Nat)

def Level.view (l : Level) : View := ⟨some l.start, [], l.walker, l.rails.map (·.home), 0, 0⟩

def Piece.shown (p : Piece) : Option Cell := bif p.gone then none else some p.cell

/-- The pawn and spring carts hide a stand-in. With the walker or a latch cart, either may be on top. -/
def shows (l : Level) (s : State) (v : View) : Bool :=
  let cart (latch : Bool) (c : Cell) := (l.rails.zip s.carts).any fun (r, cell) => r.latch == latch && cell == c
  let hidden (c : Cell) := s.pawn.shown == some c || cart false c
  let covered := s.walker.shown == s.pawn.shown || v.ghosts.contains s.walker.cell
  v.me == s.pawn.shown && v.walker == (bif covered then none else s.walker.shown) && v.carts == s.carts &&
  v.ghosts.all (fun c => !hidden c && s.ghosts.any (·.cell == c)) &&
  s.ghosts.all (fun g => v.ghosts.contains g.cell || hidden g.cell || cart true g.cell || s.walker.shown == some g.cell) &&
  v.cursor == s.ghosts.length && v.spent == min (s.ticks / 2 - l.barGap) (64 - l.barGap)
