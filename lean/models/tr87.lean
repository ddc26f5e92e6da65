/-! ## The game -/

/-- Seven times the family, plus the place in its ring. -/
abbrev Shape := Nat

/-- ACTION1 to ACTION4, and RESET. -/
inductive Action | turnBack | turnForward | focusBack | focusForward | reset
  deriving DecidableEq

/-- How many places forward an action turns a shape, round its ring of seven. -/
def Action.turns : Action → Nat
  | turnBack => 6 | turnForward => 1 | _ => 0

def turned (places : Nat) (s : Shape) : Shape := 7 * (s / 7) + (s + places) % 7

/-- A rule of the legend. `color` is that of its value. -/
structure Entry where
  (key val : List Shape)
  color : Nat
  deriving DecidableEq

/-- What a frame shows, beside the prompt and the glyphs' rotations. -/
structure View where
  answer : List Shape
  legend : List Entry
  (focus filled : Nat)

structure Level where
  prompt : List Shape
  /-- The opening. -/
  view : View
  /-- The answer's colour. -/
  color : Nat
  /-- Whether the focus is on the legend's runs, or else on the answer's glyphs. -/
  onLegend : Bool
  budget : Nat

structure State where
  answer : List Shape
  legend : List Entry
  (focus used : Nat := 0)
  status : Status := .playing

def Level.opening (l : Level) : State := { answer := l.view.answer, legend := l.view.legend }

def Level.stops (l : Level) : Nat := bif l.onLegend then 2 * l.view.legend.length else l.view.answer.length

def Level.nextFocus (l : Level) (focus : Nat) : Action → Nat
  | .focusBack => (focus + l.stops - 1) % l.stops
  | .focusForward => (focus + 1) % l.stops
  | _ => focus

def startsWith (text head : List Shape) : Bool := !head.isEmpty && head.isPrefixOf text

/-- Takes, from left to right, the first rule whose key matches, and never goes back on it. A value
that is not yet in the answer's colour is looked up again. -/
def rewrite (color : Nat) (legend : List Entry) : (fuel depth : Nat) → List Shape → Option (List Shape)
  | _, _, [] => some []
  | fuel + 1, depth + 1, text => do
    let entry ← legend.find? (startsWith text ·.key)
    let head ← bif entry.color == color then some entry.val else rewrite color legend fuel depth entry.val
    let tail ← rewrite color legend fuel (depth + 1) (text.drop entry.key.length)
    some (head ++ tail)
  | _, _, _ => none

/-- What the answer must begin with. No answer begins with nothing. -/
def Level.result (l : Level) (legend : List Entry) : List Shape := (rewrite l.color legend 200 3 l.prompt).getD []

def changeAt {α : Type} (f : α → α) : Nat → List α → List α
  | _, [] => []
  | 0, x :: xs => f x :: xs
  | n + 1, x :: xs => x :: changeAt f n xs

def State.turn (l : Level) (s : State) (places : Nat) : State :=
  bif l.onLegend then
    { s with legend := changeAt (fun e =>
        bif s.focus % 2 == 0 then { e with key := e.key.map (turned places) }
        else { e with val := e.val.map (turned places) }) (s.focus / 2) s.legend }
  else { s with answer := changeAt (turned places) s.focus s.answer }

/-- The game looks for a win only after a turn. -/
def State.judge (l : Level) (s : State) (a : Action) : State :=
  { s with focus := l.nextFocus s.focus a, used := s.used + 1, status :=
      bif a.turns != 0 && startsWith s.answer (l.result s.legend) then .cleared
      else bif s.used + 1 == l.budget then .lost else .playing }

def step (l : Level) (s : State) (a : Action) : State :=
  bif a == .reset then l.opening else bif s.status != .playing then s
  else (bif a.turns != 0 then s.turn l a.turns else s).judge l a

def shows (l : Level) (s : State) (v : View) : Bool :=
  v.answer == s.answer && v.legend == s.legend && v.focus == s.focus && v.filled == 64 * s.used / l.budget
