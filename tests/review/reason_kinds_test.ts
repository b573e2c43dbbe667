import assert from "node:assert/strict";
import { describeReason } from "../../lib/review/report/move.ts";
import { findReason } from "../../lib/review/tactics/reason.ts";
import { evidence } from "./tactics_support.ts";

const FORK = "r3k3/1b5p/8/1N6/8/8/7P/2R3K1 b - - 0 1";

/** Each row: what holds, its words, and a position, a slip, the better line, the refutation, a threat. */
// deno-fmt-ignore
const CASES = [
  ["a refutation that was there before the slip is a threat",
    "ignores the threat Nc7+, a fork of king and rook, which wins the exchange; Kf7 meets the threat",
    FORK, "h6", [0, "Kf7 Kf2"], [300, "Nc7+ Kd7 Nxa8 Bxa8"], [300, "Nc7+ Kd7 Nxa8 Bxa8"]],
  ["another threat is not the one that was ignored",
    "allows Nc7+, a fork of king and rook, and loses the exchange",
    FORK, "h6", [0, "Kf7 Kf2"], [300, "Nc7+ Kd7 Nxa8 Bxa8"], [300, "Nd6+ Kd7 Nxb7 Ra7"]],
  ["a loss that another good defence avoids is not claimed",
    "allows Nc7+, a fork of king and rook",
    FORK, "h6", [0, "Kf7 Kf2"], [300, "Nc7+ Kd7 Nxa8 Bxa8", "Nc7+ Kf7 Kf2 Ra2+ Ke3"]],
  ["a check only puts a threat off",
    "only puts off the threat Qxh7#",
    "5rk1/5ppp/8/3q2N1/8/8/2Q3PP/6K1 b - - 0 1", "Qd4+", [0, "g6 Nf3"], [300, "Kh1 g6"]],
  ["a piece that falls in both lines is no reason",
    "misses Qd4+, a fork of king and bishop, which wins a bishop",
    "3q1bk1/6pp/8/8/B3n3/5P2/6PP/4Q1K1 b - - 0 1", "h6", [0, "Qd4+ Kh1 Qxa4 fxe4 h6"], [300, "fxe4 Kh7 Kh1"]],
  ["a piece is put where a cheaper one takes it",
    "puts the rook in reach of the bishop on a4: Bxd7+ wins the exchange",
    "2kr4/7p/8/8/B7/8/7P/6K1 b - - 0 1", "Rd7", [200, "Kc7 Kf2"], [0, "Bxd7+ Kxd7 Kf2"]],
  ["a move cuts a defender off",
    "cuts the rook on f8 off from the pawn on f6: Bxf6 wins a pawn; Bg6 keeps the pawn on f6 guarded",
    "5rk1/7p/5p2/7b/7B/8/7P/R5K1 b - - 0 1", "Bf7", [0, "Bg6 Kf2"], [130, "Bxf6 Bg6 Bd4"]],
  ["a move opens a line to its own piece",
    "uncovers the rook on a8, and leaves it hanging",
    "r5k1/1p5p/8/8/8/8/6BP/6K1 b - - 0 1", "b6", [200, "Kf7 Kf2"], [300, "Bxa8 Kf7"]],
  ["the wrong piece takes",
    "takes on f2 with the wrong piece: Nd5+, a discovered check, wins a bishop; Bxf2 is the way to take",
    "5r1k/7p/1B3n2/8/8/8/5r1P/R5K1 w - - 0 1", "Kxf2", [0, "Bxf2 Kg8"], [300, "Nd5+ Kg1 Nxb6 h3"]],
  ["a discovered check is named even where the count is unclear",
    "takes on f2 with the wrong piece: Nxd5+, a discovered check, goes on to take the bishop on b6; Bxf2 is the way to take",
    "5r1k/1p2b2p/pB1p1np1/1q1P4/2N1P1P1/1P1Q3P/5r2/R5K1 w - - 0 31", "Kxf2", [0, "Bxf2 Nd7 Ra5 Qb4 Ra4 Qb5 Qc3+ Bf6 Qb4 Be5"], [850, "Nxd5+ Kg1 Nxb6 Qd4+ Bf6 Qxd6 Bg7 Rf1 Nd7 e5"]],
  ["a trade names the ending",
    "trades into a pawn ending that is lost; Ra1 avoids that trade",
    "3r4/4kpp1/8/8/8/8/6P1/3R2K1 w - - 0 1", "Rxd8", [-50, "Ra1 Rd2"], [500, "Kxd8 Kf2 Ke7"]],
  ["a pawn goes by, and is passed",
    "allows c5, which makes a passed pawn on c5",
    "6k1/1p6/8/8/2PK4/8/8/8 b - - 0 1", "b5", [0, "b6 Kd5 Kf7"], [400, "c5 Kf7 Kd5 Ke7"]],
  ["a trade wrecks the king's pawns",
    "allows Bxf6 gxf6, which breaks up the pawns before the king",
    "r4rk1/q4ppp/5n2/6B1/8/8/5PPP/2Q2RK1 b - - 0 1", "Qa2", [0, "Nd7 h3"], [150, "Bxf6 gxf6 h3 Kg7"]],
  ["a check takes castling away",
    "allows Re8+ Kf1, which leaves the king unable to castle",
    "3q1rk1/5ppp/8/8/8/8/P2Q1PPP/4K2R w K - 0 1", "a3", [0, "O-O h6"], [150, "Re8+ Kf1 h6"]],
  ["checks that repeat are a draw",
    "misses Qe8+, which draws by perpetual check",
    "6k1/6p1/8/8/8/rr6/q3Q1PP/7K w - - 0 1", "Qf1", [0, "Qe8+ Kh7 Qh5+ Kg8 Qe8+"], [900, "Rb1 h3"]],
  ["a pawn gains a tempo on the piece that has just moved",
    "takes a defender away from e5: e5 drives the knight from d4 with tempo; g3 keeps e5 guarded",
    "rnbqkbnr/ppp1pppp/8/3p4/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2", "Nd4", [20, "g3 c5"], [100, "e5 Nb3 Nf6"]],
  ["a move may attack two men by backing up another attacker, and be harmless in the other line",
    "allows Qb3, which attacks both the pawn on f7 and the pawn on b7",
    "rn1qkbnr/ppp2ppp/8/4p3/2B1P3/5Q2/PPP2PPP/RNB1K2R b KQkq - 1 6", "Nf6", [-190, "Qd7 Qb3 c6"], [330, "Qb3 Bc5 Bxf7+ Ke7"]],
  ["a capture that could be answered is an offer",
    "allows Nxb5, which offers the knight for the pawn on b5",
    "rn2kb1r/pp2qppp/2p2n2/4p1B1/2B1P3/1QN5/PPP2PPP/R3K2R b KQkq - 1 9", "b5", [-260, "Na6 O-O"], [480, "Nxb5 Nbd7 Nc3 h6", "Nxb5 Qb4+ c3 Qxb3 Nc7+ Kd7 axb3 Kxc7"]],
  ["taking back is not told as a gain",
    "allows dxe5, which drives the bishop from f4 with tempo",
    "r2qkb1r/ppp2pp1/2np1n1p/4pb2/2PP1B2/2N1P2P/PP3PP1/R2QKBNR w KQkq - 0 7", "dxe5", [40, "Bh2 Be7"], [200, "dxe5 Bh2 Bb4"]],
  ["pawns are doubled only if they stay so",
    "allows Bxg3 fxg3, which leaves doubled pawns on the g-file",
    "rn1qk2r/ppp2pp1/3bpnp1/3p4/3P1B2/3BP3/PPP2PPP/RN1QK2R w KQkq - 0 8", "Bg3", [-40, "Bg5 c5"], [190, "Bxg3 fxg3 c5"]],
  ["a pawn that is doubled for one ply is no weakness",
    undefined,
    "r1bqk2r/pppp1ppp/2n2n2/8/1bBPP3/5N2/PP1B1PPP/RN1QK2R b KQkq - 2 7", "Be7", [0, "Bxd2+ Nbxd2 d5 exd5 Nxd5"], [100, "O-O O-O"]],
  ["a reply with no idea behind it is no reason",
    undefined,
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "g4", [30, "e4 e5"], [120, "d5 h3"]],
];

for (const [name, expected, ...facts] of CASES) {
  Deno.test(name, () => {
    const reason = findReason(evidence(...facts));
    assert.equal(reason && describeReason(reason), expected);
  });
}
