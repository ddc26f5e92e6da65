/-! ## The rules

A condition is the rule's scope, less the steps that real play shows it not to describe.
-/

/-- The glyphs of each stop of the focus. -/
def View.stops (l : Level) (v : View) : List (List Shape) :=
  bif l.onLegend then v.legend.flatMap fun e => [e.key, e.val] else v.answer.map ([·])

/-- Every way to rewrite a text once, by rules in any order. -/
def rewritings (legend : List Entry) : (fuel : Nat) → List Shape → List (List Shape)
  | _, [] => [[]]
  | 0, _ => []
  | fuel + 1, text => legend.flatMap fun e =>
    bif startsWith text e.key then (rewritings legend fuel (text.drop e.key.length)).map (e.val ++ ·) else []

/-- Whether any rounds of rewriting, each to one colour, lead from a text to exactly the answer. -/
def leadsToAnswer (l : Level) (s : State) : (rounds : Nat) → List Shape → Bool
  | 0, _ => false
  | rounds + 1, text => (s.legend.map (·.color)).eraseDups.any fun color =>
    (rewritings (s.legend.filter (·.color == color)) text.length text).any fun next =>
      bif color == l.color then next == s.answer else !next.isEmpty && leadsToAnswer l s rounds next

def Transition.solvedAnyhow (t : Transition) : Bool := leadsToAnswer t.level t.now 3 t.level.prompt

def rules : List Rule := [
  { name := "focus_step"
    condition := fun t => t.inLevel && t.action.turns == 0
    effect := fun t => t.after.focus == t.level.nextFocus t.before.focus t.action },
  { name := "phase_step"
    condition := fun t => t.inLevel && t.action.turns != 0
    effect := fun t => t.after.focus == t.before.focus &&
      (t.after.stops t.level)[t.before.focus]? == (t.before.stops t.level)[t.before.focus]?.map (·.map (turned t.action.turns)) },
  { name := "win_exact"
    condition := fun t => t.action != .reset && t.solvedAnyhow == (t.now.status == .cleared) &&
      !(t.now.status == .cleared && (t.level.result t.now.legend).length != t.now.answer.length)
    effect := fun t => t.solvedAnyhow == (t.status == .cleared) },
  { name := "frame_rest"
    condition := (·.inLevel)
    effect := fun t =>
      let others (v : View) := bif t.action.turns != 0 then (v.stops t.level).eraseIdx t.before.focus else v.stops t.level
      others t.after == others t.before &&
      bif t.level.onLegend then t.after.answer == t.before.answer else t.after.legend == t.before.legend },
  { name := "hud_tick"
    condition := (·.inLevel)
    effect := fun t => t.after.filled == t.before.filled || t.after.filled == t.before.filled + 1 }]

/-! ## Levels that cannot be won -/

/-- Whether each of some shapes is in the family of the answer's glyph in its place. -/
def sameFamilies : (head answer : List Shape) → Bool
  | [], _ => true
  | _, [] => false
  | x :: xs, y :: ys => Nat.beq (x / 7) (y / 7) && sameFamilies xs ys

/-- The legend is fixed, and yields nothing, or what no turning of the answer can begin with. -/
def Level.hopeless (l : Level) : Bool :=
  !l.onLegend && ((l.result l.view.legend).isEmpty || !sameFamilies (l.result l.view.legend) l.view.answer)

theorem turned_family (places s : Nat) : turned places s / 7 = s / 7 := by
  unfold turned
  rw [Nat.add_comm, Nat.add_mul_div_left _ _ (Nat.zero_lt_succ 6), Nat.div_eq_of_lt (Nat.mod_lt _ (Nat.zero_lt_succ 6)), Nat.zero_add]

theorem turn_keeps_families (places : Nat) : ∀ (head : List Shape) (n : Nat) (answer : List Shape),
    sameFamilies head (changeAt (turned places) n answer) = sameFamilies head answer
  | [], _, _ => rfl
  | _ :: _, n, [] => by cases n <;> rfl
  | x :: xs, 0, y :: ys => congrArg (fun family => Nat.beq (x / 7) family && sameFamilies xs ys) (turned_family places y)
  | x :: xs, n + 1, y :: ys => congrArg (Nat.beq (x / 7) (y / 7) && ·) (turn_keeps_families places xs n ys)

theorem prefix_families : ∀ head answer : List Shape, head.isPrefixOf answer = true → sameFamilies head answer = true
  | [], _, _ => rfl
  | _ :: _, [], h => by cases h
  | x :: xs, y :: ys, h => by
    have ⟨same, rest⟩ := both h
    show (Nat.beq (x / 7) (y / 7) && sameFamilies xs ys) = true
    rw [of_decide_eq_true same, Nat.beq_refl, prefix_families xs ys rest]
    rfl

/-- What stays true of a level with a fixed legend, while it is hopeless. -/
structure Stuck (l : Level) (s : State) : Prop where
  legend : s.legend = l.view.legend
  families : ∀ head, sameFamilies head s.answer = sameFamilies head l.view.answer
  notCleared : s.status ≠ .cleared

theorem Stuck.opening (l : Level) : Stuck l l.opening := ⟨rfl, fun _ => rfl, nofun⟩

theorem Stuck.judge {l : Level} {s : State} (h : l.hopeless = true) (stuck : Stuck l s) (a : Action) : Stuck l (s.judge l a) := by
  have unsolved : startsWith s.answer (l.result s.legend) = false := by
    cases solved : startsWith s.answer (l.result s.legend) with
    | false => rfl
    | true =>
      rw [stuck.legend] at solved
      have ⟨filled, begins⟩ := both solved
      have hopeless := (both h).2
      rw [← stuck.families, prefix_families _ _ begins] at hopeless
      revert filled hopeless
      cases (l.result l.view.legend).isEmpty <;> decide
  refine ⟨stuck.legend, stuck.families, ?_⟩
  unfold State.judge
  rw [unsolved]
  cases a.turns != 0 <;> cases s.used + 1 == l.budget <;> nofun

theorem Stuck.step {l : Level} {s : State} (h : l.hopeless = true) (stuck : Stuck l s) (a : Action) : Stuck l (step l s a) := by
  have turn : Stuck l (s.turn l a.turns) := by
    have fixed := (both h).1
    unfold State.turn
    revert fixed
    cases l.onLegend with
    | true => nofun
    | false => exact fun _ => ⟨stuck.legend, fun head => (turn_keeps_families _ head _ _).trans (stuck.families head), stuck.notCleared⟩
  unfold _root_.step
  cases a == .reset with
  | true => exact .opening l
  | false =>
    cases s.status != .playing with
    | true => exact stuck
    | false =>
      cases a.turns != 0 with
      | true => exact turn.judge h a
      | false => exact stuck.judge h a

theorem unsolvable_of_hopeless {l : Level} (h : l.hopeless = true) : Unsolvable l := by
  have always : ∀ (actions : List Action) (s : State), Stuck l s → Stuck l (actions.foldl (step l) s) := by
    intro actions
    induction actions with
    | nil => exact fun _ stuck => stuck
    | cons a _ rest => exact fun _ stuck => rest _ (stuck.step h a)
  exact fun ⟨actions, won⟩ => (always actions _ (.opening l)).notCleared won
