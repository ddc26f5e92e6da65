/-! ## The rules

A condition is the rule's scope, less the steps that real play shows it not to describe. An effect
speaks of the recorded frames, and of the model only for what no frame shows: tapes, heading and ticks.
-/

def View.holds (v : View) (c : Cell) : Bool := v.me == some c || v.walker == some c || v.ghosts.contains c

def sameCells (a b : List Cell) : Bool := a.all b.contains && b.all a.contains

namespace Transition

def isMove (t : Transition) : Bool := t.inLevel && t.action.dir.isSome
def isSwitch (t : Transition) : Bool := t.inLevel && t.action == .switch
def had (t : Transition) (events : List Event) : Bool := events.any t.now.events.contains

/-- A move after which the pawn is still there, and no stalled rewind goes on. -/
def isPlainMove (t : Transition) : Bool := t.isMove && !t.now.pawn.gone && !t.had [.resumed]

def me (t : Transition) : Cell := t.before.me.getD 100
def target (t : Transition) : Cell := (t.action.dir.getD .up).from t.me
def stepFrom (t : Transition) (c : Cell) (d : Dir) : Cell := bif t.level.free t.before.carts (d.from c) then d.from c else c
def pressed (t : Transition) (button : Cell) : Bool := t.after.holds button && !t.before.holds button

/-- Where a piece that has stepped into `c` ends up. -/
def through (t : Transition) (c : Cell) : Cell :=
  match t.level.wires.find? fun w => w.portals.contains c && w.buttons.any t.pressed with
  | some ⟨_, [a, b]⟩ => bif c == a then b else a
  | _ => c

def fetchesPawn (t : Transition) : Bool :=
  t.seen.any (·.me.any t.level.isPortal) && t.was.pawn.listed.any (· != t.was.pawn.cell)

def hasRail (t : Transition) (latch : Bool) : Bool :=
  t.level.rails.any (·.latch == latch) &&
  !t.level.wires.any fun w => (1).blt w.buttons.length && t.level.rails.any (w.buttons.contains ·.button)

/-- Whether each cart is where `place` puts it, given its rail and its cell before. -/
def cartsAre (t : Transition) (place : Rail → Cell → Option Cell) : Bool :=
  (t.level.rails.zip (t.before.carts.zip t.after.carts)).all fun (r, was, is) => (place r was).all (· == is)

/-- The walker's next cell, or `none` at a fork. -/
def corridor (t : Transition) : Option Cell :=
  let c := t.before.walker.getD 100
  let h := t.was.heading
  let (ahead, right, left) := (t.stepFrom c h, t.stepFrom c h.clockwise, t.stepFrom c h.back.clockwise)
  bif ahead != c then some ahead else bif right != c && left != c then none
  else some (bif right != c then right else bif left != c then left else t.stepFrom c h.back)

def atStart (t : Transition) : Bool :=
  t.after.me == some t.level.start && t.after.ghosts.isEmpty && t.after.walker == t.level.walker

/-- Where the carts stand if the switch simply undoes the round. -/
def rewound (t : Transition) : List Cell :=
  (t.level.rails.zip (t.before.carts.zip t.was.roundStart)).map fun (r, now, earlier) =>
    bif !r.latch then r.home else bif t.before.holds r.button then now else earlier

end Transition

def rules : List Rule := [
  { name := "me_steps_if_free"
    condition := fun t => t.isPlainMove && !t.level.isPortal t.target && !t.fetchesPawn
    effect := fun t => t.after.me == t.action.dir.map (t.stepFrom t.me) },
  { name := "portal_needs_rising_edge"
    condition := fun t => t.isPlainMove && t.level.isPortal t.target && !t.had [.handover, .mislist]
    effect := fun t => t.after.me == some (t.through t.target) },
  { name := "cart_shifts_on_press"
    condition := fun t => t.isPlainMove && t.hasRail (latch := false) && !t.had [.mislist]
    effect := fun t => t.cartsAre fun r _ => bif r.latch then none else some (bif t.after.holds r.button then r.fwd else r.home) },
  { name := "latch_toggles_on_press"
    condition := fun t => t.isPlainMove && t.hasRail (latch := true) && !t.had [.handover, .mislist]
    effect := fun t => t.cartsAre fun r was =>
      bif !r.latch then none else some (bif !t.pressed r.button then was else bif was == r.home then r.fwd else r.home) },
  { name := "ghosts_replay_tapes"
    condition := fun t => t.isPlainMove && !t.was.ghosts.isEmpty && !t.had [.handover, .mislist, .swapped] &&
      t.now.ghosts.all fun g => !t.now.carts.contains g.cell && t.now.walker.shown != some g.cell
    effect := fun t =>
      let replayed (g : Piece) := match g.tape[t.was.pawn.tape.length]? with
        | some d => bif t.level.free t.before.carts t.target && t.stepFrom g.cell d != g.cell then t.through (d.from g.cell) else g.cell
        | none => g.cell
      sameCells t.after.ghosts ((t.was.ghosts.map replayed).filter (some · != t.after.me)) },
  { name := "walker_patrols"
    condition := fun t => t.isPlainMove && t.before.walker.isSome && (t.before.me == t.after.me || t.corridor.isSome) &&
      t.level.free t.was.carts ((t.was.wayOn t.level).from t.was.walker.cell) &&
      !(t.now.walker.gone && t.had [.handover]) && !t.level.isPortal t.now.walker.cell &&
      !(t.now.pawn.cell == t.was.pawn.cell && t.now.pawn.tape.length != t.was.pawn.tape.length) &&
      t.now.ghosts.all (·.cell != t.now.walker.cell)
    effect := fun t =>
      t.after.walker == bif t.before.me == t.after.me then t.before.walker else t.corridor.filter (!t.after.carts.contains ·) },
  { name := "hud_cursor_cycle"
    condition := fun t => t.inLevel && !t.had [.idle, .stalled, .resumed]
    effect := fun t => t.after.cursor == bif t.isSwitch then (t.before.cursor + 1) % t.level.slots else t.before.cursor },
  { name := "switch_restarts_round"
    condition := fun t => t.isSwitch && !t.had [.idle, .stalled] && !t.now.pawn.gone &&
      t.now.walker.shown == t.level.walker && t.now.ghosts.all (·.cell == t.level.start)
    effect := (·.atStart) },
  { name := "switch_rewinds_carts"
    condition := fun t => t.isSwitch && !t.level.rails.isEmpty && !t.had [.idle, .stalled] && t.now.carts == t.rewound
    effect := fun t => t.after.carts == t.rewound },
  { name := "goal_is_levelup"
    condition := fun t => t.action.dir.isSome && !t.now.pawn.gone && !t.fetchesPawn && !(t.status == .cleared && t.had [.stalled])
    effect := fun t => t.level.isGoal t.target == (t.status == .cleared) },
  { name := "ghosts_never_outnumber_slots"
    condition := (·.inLevel)
    effect := fun t => max t.now.ghosts.length t.after.ghosts.length == t.after.cursor },
  { name := "bar_ticks"
    condition := fun t => t.inLevel && t.before.spent + t.level.barGap != 64
    effect := fun t => t.after.spent == t.before.spent + bif t.was.ticks % 2 == 1 && (2 * t.level.barGap).blt t.was.ticks then 1 else 0 },
  { name := "reset_restores_start"
    condition := (·.action == .reset)
    effect := fun t => t.atStart && t.after.carts == t.level.view.carts && t.after.cursor == 0 && t.after.spent == 0 }]
