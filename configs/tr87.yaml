tr87:
  colors:
    blue: 10 # the tiles of each family of glyphs
    pink: 7
    yellow: 11
    ink: 5
    ink_won: 0
    upper: 2 # the backdrop behind the legend
    lower: 3 # and behind prompt and answer
    connector: 3
    focus: 0
    frame: 0
    bar: 1
    bar_eaten: 4
  geometry: # in pixels
    tile: 7
    focus_gap: 3 # from a tile's edge to the far edge of its bracket
    bar_row: 63
  glyphs: # each family's ring of seven, unturned; rows parted by spaces
    blue:
      - "..#.. ..#.. .###. ..#.. #####"
      - "....# ..#.# ##### #.#.. #...."
      - "##### #.#.. #.... #.#.. #####"
      - "..#.. ##### #.#.# #.#.# ..#.."
      - "#...# ##### ..#.. ##### #...#"
      - "##### ..#.. ###.. #.... #####"
      - "#...# ##### #...# #...# ##.##"
    pink:
      - "#.... ####. #..#. #..#. #####"
      - "##### #...# ###.# #.#.# #####"
      - "..### ..#.# ##### #.#.. ###.."
      - ".###. .#.#. ##### #...# #####"
      - "##### #...# #...# ##### ..#.."
      - "####. #..## #...# ##..# .####"
      - "..#.. ##### #.#.# ##### ..#.."
    yellow:
      - "#.#.# #.... #.#.# #.... #####"
      - "###.# #.... ..... ....# #.###"
      - "#.### ..#.. ..#.. ..#.. ###.#"
      - "..#.. #.#.# ..#.. #.#.# ..#.."
      - "##.## #...# #.#.# #...# ##.##"
      - "#.### #.#.# ###.# ..... #.#.#"
      - "#...# ..... #...# ##.## .#.#."
