# A game file of arcparse. It came from parse learn, and then its kinds were named and its scraps deleted.
version: 2
game: ls20
hud:
  pinned: true
  bars:
    - [61, 13, 2, 42] # the moves that are left
  counters:
    - [61, 56, 2, 8] # the lives
kinds:
  - name: player
    moves: true
    looks:
      - art: [ccccc, ccccc, "99999", "99999", "99999"]
  - name: key # the large one in the corner is the player's, and a small one shows what its lock wants
    looks:
      - {scale: 2, art: ["999", "9..", "9.9"]}
      - {scale: 2, art: [".9.", "99.", ".99"]}
      - {scale: 2, art: ["9.9", "99.", ".99"]}
      - {scale: 2, art: ["999", ".9.", ".9."]}
      - {scale: 2, art: ["999", "9.9", "9.9"]}
      - {scale: 2, art: [".9.", "9.9", "99."]}
  - name: rotator
    moves: true
    looks:
      - art: [".0.", "100", ".1."]
  - name: shaper
    moves: true
    looks:
      - art: ["0..", ".00", ".0."]
  - name: painter
    moves: true
    looks:
      - art: ["9ee", "908", "cc8"]
  - name: refill
    looks:
      - art: [bbb, b.b, bbb]
  - name: spring # it throws the player along its row or column
    looks:
      - art: ["11111"]
