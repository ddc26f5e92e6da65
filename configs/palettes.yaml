# The look of colours 0 to 15, as RRGGBB. Pictures are read in whichever palette
# fits them, and drawn in the official one. Add your own under a new name.
palettes:
  official: FFFFFF CCCCCC 999999 666666 333333 000000 E53AA3 FF7BCC F93C31 1E93FF 88D8F1 FFDC00 FF851B 921231 4FCC30 A356D6
  # ARC-1 has ten colours. People fill the other six differently, so those serve only for drawing.
  arc1: 000000 0074D9 FF4136 2ECC40 FFDC00 AAAAAA F012BE FF851B 7FDBFF 870C25 39CCCC? B10DC9? 01FF70? 85144B? FFFFFF? 3D9970?
