// A first repertoire for Black: a pawn on d5, by the Caro-Kann and the Queen's Gambit Declined.

export const PGN: string = `[Event "The Caro-Kann: main lines"]
[Orientation "black"]

{ Support ...d5 with the c-pawn, and bring the c8 bishop out before ...e6. }
1. e4 c6 { Prepares ...d5, and leaves the c8 bishop's diagonal open. } 2. d4 d5 3. Nc3
  (3. Nd2 dxe4 4. Nxe4 Bf5)
  (3. e5 Bf5 { Out first, and only then ...e6. } 4. Nf3
    (4. Nc3 e6 5. g4 Bg6 6. Nge2 c5 { Meet an attack on the wing in the centre. })
    (4. h4 h5 { Stops g4. After ...e6 instead, g4 would hunt the bishop down. })
    (4. Nd2 e6)
    (4. Bd3 Bxd3 5. Qxd3 e6 { With that bishop traded, the pawns stand well on light squares. })
  4... e6 5. Be2 c5 { Attacks d4, the base of the chain. })
  (3. exd5 cxd5 4. c4
    (4. Bd3 Nc6 { Attacks d4. } 5. c3 Nf6 6. Bf4 Bg4)
  4... Nf6 5. Nc3 e6 { Holds d5. White will often be left with an isolated d-pawn. } 6. Nf3 Be7)
  (3. f3 e6 { Keeps d5 firm. Taking on e4 would give White a broad centre and the f-file. })
3... dxe4 4. Nxe4 Bf5 { Develops with an attack on the knight. } 5. Ng3 Bg6 6. h4
  (6. Nf3 Nd7 { Keeps the knight out of e5. })
  (6. Bc4 e6)
6... h6 { White threatened to trap the bishop with h5. } 7. Nf3 Nd7 8. h5 Bh7 9. Bd3 Bxd3
10. Qxd3 e6 { Then ...Ngf6, ...Be7 and castle. } *

[Event "The Caro-Kann: second moves"]
[Orientation "black"]

1. e4 c6 2. Nf3
  (2. Nc3 d5 3. Nf3
    (3. d4 dxe4)
  3... Bg4)
  (2. d3 d5 3. Nd2 e5 { White has left you the centre. })
  (2. c4 d5 3. exd5
    (3. cxd5 cxd5 4. exd5 Nf6)
  3... cxd5 4. cxd5
    (4. d4 Nf6)
  4... Nf6 { Take back on d5 with the knight, and not the queen. })
2... d5 3. Nc3
  (3. exd5 cxd5)
3... Bg4 4. h3 Bxf3 5. Qxf3 e6 { The pawns take over the light squares from the bishop. } *

[Event "The Queen's Gambit Declined"]
[Orientation "black"]

{ Hold d5, castle, and then free the position with ...c5 or an exchange. }
1. d4 d5 2. c4 e6 { Ready to recapture on d5 with a pawn. } 3. Nc3
  (3. Nf3 Nf6 4. Nc3
    (4. g3 { The Catalan. } Be7 5. Bg2 O-O 6. O-O
    dxc4 { White needs time to win this back. } 7. Qc2 a6 { Prepares ...b5 and ...Bb7. })
    (4. Bg5 Be7)
    (4. e3 Be7)
    (4. cxd5 exd5)
  4... Be7)
  (3. g3 Nf6)
3... Nf6 4. Nf3
  (4. cxd5 exd5 { The c8 bishop is free now. } 5. Bg5 c6 6. e3
    (6. Qc2 Be7)
  6... Be7)
  (4. Bg5 Be7 { Breaks the pin. } 5. e3
    (5. Nf3 h6)
  5... O-O 6. Nf3
    (6. Rc1 h6)
  6... h6)
4... Be7 5. Bg5
  (5. Bf4 O-O 6. e3 c5 { The bishop does not press on d5 from f4, so strike at once. })
  (5. cxd5 exd5)
  (5. g3 O-O)
5... h6 { Makes the bishop choose. } 6. Bh4
  (6. Bxf6 Bxf6)
6... O-O 7. e3 b6 { The last problem piece goes to b7. } *

[Event "1. d4 without an early c4"]
[Orientation "black"]

1. d4 d5 2. Nf3
  (2. Bf4 { The London System. } Nf6 3. e3 c5 { Attacks d4, and lets the queen reach b6. })
  (2. Nc3 Nf6 { Stops e4. })
  (2. Bg5 c6 { With ...Qb6 to come, against the pawn that the bishop has left. })
2... Nf6 3. c4
  (3. Bf4 c5)
  (3. e3 e6)
  (3. g3 e6)
3... e6 { The Queen's Gambit after all. } *

[Event "Flank openings"]
[Orientation "black"]

{ The same set-up serves: ...d5, ...e6, ...Nf6, ...Be7 and castle. }
1. Nf3
  (1. c4 e6 { Prepares ...d5. } 2. Nc3
    (2. Nf3 d5)
    (2. g3 d5 3. Bg2 Nf6 4. Nf3 Be7)
    (2. d4 d5)
  2... d5)
  (1. g3 d5)
  (1. b3 d5)
  (1. f4 d5)
1... d5 2. g3
  (2. d4 Nf6)
  (2. c4 e6 3. g3
    (3. d4 Nf6)
    (3. b3 Nf6)
  3... dxc4 { The bishop is bound for g2, so White needs time to win this back. } 4. Bg2
    (4. Qa4+ Nd7)
  4... a6)
  (2. b3 Nf6)
2... Nf6 3. Bg2 e6 4. O-O
  (4. c4 Be7)
4... Be7 5. c4
  (5. d3 O-O)
  (5. d4 O-O)
5... O-O { If White now plays d4, it is the Catalan. } *
`;
