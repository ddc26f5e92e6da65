/-! ## Recordings, and what is claimed of them -/

/-- One recorded step. If it clears the level, the screen goes on to the next, so `seen` is `none`. -/
structure Step where
  action : Action
  status : Status
  seen : Option View

/-- Play from a level's opening until the level is cleared or reset, or the recording ends. -/
structure Attempt where
  level : Level
  steps : List Step

/-- A recorded step with the frame before it, and the model's states on either side. -/
structure Transition extends Step where
  level : Level
  before : View
  (was now : State)

def transitionsFrom (l : Level) (before : View) (was : State) : List Step → List Transition
  | [] => []
  | recorded :: rest =>
    let now := step l was recorded.action
    { recorded with level := l, before, was, now } :: transitionsFrom l (recorded.seen.getD before) now rest

def Attempt.transitions (a : Attempt) : List Transition := transitionsFrom a.level a.level.view a.level.opening a.steps

/-- The model, run from the opening on the recorded actions alone, comes to what was recorded. -/
def Transition.matches (t : Transition) : Bool :=
  t.now.status == t.status &&
  match t.seen with
  | some v => shows t.level t.now v
  | none => t.status == .cleared

structure Rule where
  name : String
  (condition effect : Transition → Bool)

def Transition.obeys (t : Transition) (rules : List Rule) : Bool := rules.all fun r => !r.condition t || r.effect t

/-- The frame after a step that stays in its level. -/
def Transition.after (t : Transition) : View := t.seen.getD t.before

def Transition.inLevel (t : Transition) : Bool := t.action != .reset && t.status != .cleared

def Winnable (l : Level) : Prop := ∃ actions : List Action, (actions.foldl (step l) l.opening).status = .cleared

def Unsolvable (l : Level) : Prop := ¬ Winnable l

def Attempt.checks (rules : List Rule) (a : Attempt) : Bool := a.transitions.all fun t => t.matches && t.obeys rules

theorem both {a b : Bool} (h : (a && b) = true) : a = true ∧ b = true := by
  cases a <;> cases b <;> first | exact ⟨rfl, rfl⟩ | cases h

theorem each {α : Type} {p : α → Bool} {xs : List α} (h : xs.all p = true) : ∀ x ∈ xs, p x = true := by
  intro x member
  induction member with
  | head => exact (both h).1
  | tail _ _ rest => exact rest (both h).2

theorem obeyed {rules : List Rule} {a : Attempt} (h : a.checks rules = true) :
    ∀ t ∈ a.transitions, ∀ r ∈ rules, r.condition t = true → r.effect t = true := by
  intro t ht r hr met
  have holds := each (both (each h t ht)).2 r hr
  rw [met] at holds
  exact holds

theorem matched {rules : List Rule} {a : Attempt} (h : a.checks rules = true) : ∀ t ∈ a.transitions, t.matches = true :=
  fun t ht => (both (each h t ht)).1

theorem won_from (l : Level) (steps : List Step) : ∀ before was, (∀ t ∈ transitionsFrom l before was steps, t.matches = true) →
    steps.any (·.status == .cleared) = true → ∃ actions : List Action, (actions.foldl (step l) was).status = .cleared := by
  induction steps with
  | nil => intro _ _ _ some; cases some
  | cons first rest later =>
    intro before was all some
    cases here : first.status == .cleared with
    | true => exact ⟨[first.action], (of_decide_eq_true (both (all _ (.head _))).1).trans (of_decide_eq_true here)⟩
    | false =>
      rw [List.any, here] at some
      have ⟨actions, wins⟩ := later _ _ (fun t member => all t (.tail _ member)) some
      exact ⟨first.action :: actions, wins⟩

/-- The recorded actions are a winning line. -/
theorem won {rules : List Rule} {a : Attempt} (h : a.checks rules = true) : a.steps.any (·.status == .cleared) = true → Winnable a.level :=
  won_from _ _ _ _ (matched h)

/-- A list whose attempts were checked one by one, which keeps the kernel's memory low. -/
inductive Checked (rules : List Rule) : List Attempt → Prop
  | nil : Checked rules []
  | cons {a rest} : a.checks rules = true → Checked rules rest → Checked rules (a :: rest)

theorem Checked.each {rules : List Rule} {attempts : List Attempt} (h : Checked rules attempts) :
    ∀ a ∈ attempts, a.checks rules = true := by
  intro a member
  induction member with
  | head => cases h; assumption
  | tail _ _ rest => cases h; exact rest ‹_›

def guardHits (rules : List Rule) (attempts : List Attempt) : String :=
  let all := attempts.flatMap (·.transitions)
  "GUARD_HITS " ++ ",".intercalate (rules.map fun r => s!"{r.name}={all.countP r.condition}")
