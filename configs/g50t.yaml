g50t:
  colors:
    wall: 0
    floor: 5 # also outlines, the middle of a piece and the bar's gap
    pawn: 9
    ghost: 2
    walker: 14
    goal: 9
    spring: 8 # a cart and its wire share a colour
    latch: 11
    portal: 15
    slot_used: 2
    slot_current: 9
    slot_free: 1
    bar: 9
    bar_spent: 1
  geometry: # in pixels
    origin: 4 # the middle of cell [0, 0]
    pitch: 6 # from cell to cell; neighbours share an edge
    slot_top: 1
    slot_left: 1
    slot_pitch: 4
    cursor_top: 5
    bar_row: 63
  sprites: # rows parted by spaces; carts and the goal face up
    piece: "##### ##### ##.## ##### #####"
    spring: "...#... .#####. .#####. .#####. .#####. .#.#.#. ......."
    latch: "...#... .#####. .#####. .#####. .#####. .#####. ......."
    button: "### ### ###"
    portal: "####### #.....# #.....# #.....# #.....# #.....# #######"
    goal: "#.....# #.....# #.....# #..#..# #.....# #.....# #######"
    slot: "### #.# ###"
    slot_free: "### ### ###"
    cursor: "###"
