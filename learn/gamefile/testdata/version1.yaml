# A game file of arcparse. Edit it, and give it to parse as --game.
#
# To rename a kind, change its name. To merge it into another, write
# "same_as: OTHER" in place of "name: ...". You may redraw, reorder or delete kinds.
# A look is also found turned, mirrored, scaled and recoloured.
#
# In art, "." is transparent, and the digits are colours:
#   0 white      1 light grey  2 grey        3 dark grey
#   4 charcoal   5 black       6 magenta     7 pink
#   8 red        9 blue        a light blue  b yellow
#   c orange     d maroon      e green       f purple

version: 1
game: maze
# Boxes are [top, left, height, width]. They are a first guess, unless pinned is true.
hud:
  pinned: true
  bars:
    - [61, 13, 2, 42] # steps left
  counters:
    - [61, 56, 2, 8]
kinds:
  # The arrow keys move this one.
  - name: player # was blue_orange_5x5
    moves: true
    looks:
      - art: |
          ccc
          999
          9.9
  - same_as: key
    moves: true
    looks:
      - art: ["00100", "1e3.5"]
  - name: "no"
    looks:
      - scale: 5
        art: |
          4
      - scale: 2
        art: |
          .5
          55
  - name: key
    looks:
      - art: |
          bb.
          bbb
