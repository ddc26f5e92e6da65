# A game file of arcparse. Edit it, and give it to parse as --game.
#
# To rename a kind, change its name. To merge it into another, write
# "same_as: OTHER" in place of "name: ...". You may redraw, reorder or delete kinds.
# Leave "learned_as" as it is: the rules find the kind by it.
# A look is also found turned, mirrored, scaled and recoloured.
#
# In art, "." is transparent, and the digits are colours:
#   0 white      1 light grey  2 grey        3 dark grey
#   4 charcoal   5 black       6 magenta     7 pink
#   8 red        9 blue        a light blue  b yellow
#   c orange     d maroon      e green       f purple

version: 2
game:
# Boxes are [top, left, height, width]. They are a first guess, unless pinned is true.
hud:
  pinned: false
  bars: []
  counters: []
# A rule does its thing if all under "if" is so, unless anything under "unless" is. You may
# edit or delete rules. Where two speak of the same thing, the later wins.
rules: []
kinds: []
