// A first repertoire for White: 1. e4, with c3 and d4 wherever they fit.

export const PGN: string = `[Event "The Italian Game"]
[Orientation "white"]

{ Develop, castle, and prepare d4 with c3. }
1. e4 { Takes a share of the centre, and frees the queen and a bishop. } e5
2. Nf3 { Develops, and attacks e5. } Nc6
3. Bc4 { Aims at f7, which only the king defends. } Bc5
  (3... Nf6 4. d3 { Guards e4, and leaves the c1 bishop a way out. } Be7
    (4... Bc5 5. c3 { The main line, by another order. })
    (4... h6 5. O-O)
  5. O-O O-O 6. Re1 d6 7. a4 { Black threatened to trade the bishop with ...Na5. Now it has a2. })
  (3... Be7 4. d4 { With no bishop on c5, d4 needs no preparing. })
4. c3 { Prepares d4, and keeps a knight out of b4 and d4. } Nf6
  (4... d6 5. d4 { With e4 not under attack, there is no need to wait. })
  (4... Qe7 5. O-O)
5. d3 { Guards e4. The pawn goes on to d4 once the king is safe. } d6
  (5... a6 6. O-O)
  (5... O-O 6. O-O d5 7. exd5 Nxd5 8. Re1 { The e5 pawn has become a target. })
6. O-O a6
  (6... O-O 7. Re1 { Supports e4, and clears f1 for the knight: Nbd2, Nf1 and Ng3. })
  (6... h6 7. Re1)
7. a4 { Gains space, and gives the bishop a retreat on a2. } *

[Event "The Petroff and the Philidor"]
[Orientation "white"]

1. e4 e5 2. Nf3 Nf6
  (2... d6 3. d4 { Black has not fought for d4, so take it at once. } exd4
    (3... Nf6 4. Nc3 Nbd7 5. Bc4)
  4. Nxd4 Nf6 5. Nc3 { More space, and easy development. })
3. Nxe5 d6
  (3... Nxe4 4. Qe2 { If the knight retreats to f6, Nc6+ wins the queen. })
4. Nf3 Nxe4 5. Nc3 { Offers doubled pawns in return for fast development. } Nxc3
6. dxc3 { Opens lines for the queen and the bishop. } Be7
7. Be3 { Then Qd2, and castle long. } *

[Event "The Sicilian: 2. c3"]
[Orientation "white"]

{ One plan against every Sicilian: play d4, and recapture with a pawn. }
1. e4 c5 2. c3 { Prepares d4. } Nf6
  (2... d5 3. exd5 Qxd5 { The c3 pawn stands where a knight would attack the queen. } 4. d4 Nf6
    (4... Nc6 5. Nf3 Bg4 6. Be2)
    (4... e6 5. Nf3 Nf6 6. Be2)
    (4... g6 5. Nf3)
  5. Nf3 Bg4
    (5... e6 6. Be2)
    (5... Nc6 6. Be2)
  6. Be2 { Breaks the pin, and prepares to castle. })
  (2... e6 3. d4 d5 4. e5 { This is the Advance French. })
  (2... d6 3. d4 Nf6 4. Bd3 { Guards e4 with a piece, since c3 is taken. })
  (2... g6 3. d4 cxd4 4. cxd4 d5 5. e5 { The pawns on d4 and e5 will blunt a bishop on g7. })
  (2... Nc6 3. d4 { If Black takes, the c-pawn takes back. })
  (2... e5 3. Nf3 Nc6 4. Bc4 { No black pawn can guard d5 any more. })
3. e5 { Gains space, and time on the knight. } Nd5 4. d4 cxd4
5. Nf3 { The d4 pawn will not run away: develop first. } Nc6
  (5... e6 6. cxd4)
  (5... d6 6. cxd4)
6. Bc4 Nb6 7. Bb3 { Stays on the diagonal to f7. } *

[Event "The French: 3. e5"]
[Orientation "white"]

{ Take space with e5, and hold d4, the base of the chain. }
1. e4 e6 2. d4 d5
  (2... c5 3. c3 { Ready to recapture on d4 with a pawn. })
3. e5 { Takes f6 from the knight, and keeps the c8 bishop behind its pawns. } c5
4. c3 Nc6
  (4... Qb6 5. Nf3 Nc6
    (5... Bd7 6. Be2)
  6. a3)
5. Nf3 Qb6
  (5... Bd7 6. Be2 { On d3 the bishop would cut the queen off from d4. })
6. a3 { Prepares b4, which gains space and asks the c5 pawn to decide. } *

[Event "The Caro-Kann: 3. e5"]
[Orientation "white"]

1. e4 c6 2. d4 d5 3. e5 { Takes space, as against the French. } Bf5
  (3... c5 4. dxc5 { Black must spend time to win the pawn back. })
4. Nf3 e6 5. Be2 { Quiet development: castle, and keep d4 firm. } c5
  (5... Nd7 6. O-O)
  (5... Ne7 6. O-O)
6. Be3 { Guards d4, and is ready to take on c5. } *

[Event "Other first moves"]
[Orientation "white"]

{ When Black leaves you the centre, take it with d4 and develop behind it. }
1. e4 d6
  (1... g6 2. d4 Bg7
    (2... d6 3. Nc3)
  3. Nc3 d6
    (3... c6 4. Nf3)
  4. Nf3 { The same set-up as against the Pirc. })
  (1... d5 2. exd5 Qxd5
    (2... Nf6 3. d4 { Give the pawn back, and keep the centre. } Nxd5 4. Nf3)
  3. Nc3 { Develops with an attack on the queen. } Qa5
    (3... Qd6 4. d4)
    (3... Qd8 4. d4)
  4. d4)
  (1... Nf6 2. e5 Nd5 3. d4 d6 4. Nf3 { Two centre pawns are enough: now develop. })
  (1... Nc6 2. Nf3 { After ...e5 this is the Italian again. })
  (1... b6 2. d4 Bb7 3. Bd3 { Guards e4, and keeps c3 for a pawn. })
2. d4 Nf6
  (2... g6 3. Nc3 Bg7 4. Nf3)
3. Nc3 g6
  (3... e5 4. Nf3 { This is the Philidor. })
  (3... c6 4. Nf3)
4. Nf3 Bg7 5. Be2 O-O 6. O-O { The king is safe, and the centre is yours. } *
`;
