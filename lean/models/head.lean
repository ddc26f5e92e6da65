set_option autoImplicit false
set_option maxRecDepth 100000
-- One theorem at a time takes the least memory.
set_option Elab.async false

inductive Status | playing | cleared | lost
  deriving DecidableEq
