"""Reads a match's PGN from standard input, and checks its scores and times against the games.

The arguments give the control: so many moves in so many seconds. Each side must mate in some game.
"""

import sys

import chess.pgn
from chess.engine import Cp, Mate, MateGiven

MOVES, SECONDS = int(sys.argv[1]), float(sys.argv[2])
ROUNDING = 0.0021


def mates_next(board: chess.Board, side: chess.Color) -> bool:
    """Whether a side's next move can be mate, whatever the other side plays before it."""
    outcomes = []
    for move in list(board.legal_moves):
        board.push(move)
        outcomes.append(mates_next(board, side) if board.turn == side else board.is_checkmate())
        board.pop()
    return any(outcomes) if board.turn == side else bool(outcomes) and all(outcomes)


def check_game(game: chess.pgn.Game) -> int:
    """Returns how many moves have a score."""
    assert not game.errors, game.errors
    nodes = list(game.mainline())
    book = [" ".join(node.comment.split()) for node in nodes].index("End of book.") + 1
    assert all(node.eval() is None and node.clock() is None for node in nodes[:book])

    left = {chess.WHITE: SECONDS, chess.BLACK: SECONDS}
    for node in nodes[book:]:
        assert node.eval() is not None and node.eval_depth() >= 1, node.comment
        mover = not node.turn()
        earned = SECONDS if (node.ply() + 1) // 2 % MOVES == 0 else 0
        assert abs(left[mover] - node.emt() + earned - node.clock()) < ROUNDING, node.comment
        left[mover] = node.clock()

    # Both sides' last scores favour the winner.
    assert nodes[-1].board().is_checkmate(), game.headers
    winner = not nodes[-1].turn()
    assert game.headers["Result"] == ("1-0" if winner else "0-1")
    assert nodes[-1].eval().pov(winner) == MateGiven
    assert all(node.eval().pov(winner) > Cp(0) for node in nodes[-3:])
    leads = [node.eval().pov(winner).score() for node in nodes[book:] if not node.eval().is_mate()]
    assert min(leads[-4:]) > 0, leads[-4:]
    return len(nodes) - book


games = list(iter(lambda: chess.pgn.read_game(sys.stdin), None))
assert {game.headers["Result"] for game in games} == {"1-0", "0-1"}
scores = sum(map(check_game, games))

# A mate is counted from the position after the move, so each in one is there on the board.
mates = [
    mates_next(node.board(), side)
    for game in games
    for node in game.mainline()
    for side in chess.COLORS
    if node.eval() and node.eval().pov(side) == Mate(1)
]
assert mates and all(mates), mates
print(f"{scores} scores and times in {len(games)} games")
