"""What python-chess finds on each line of EPD that it is fed."""

import json
import sys

import chess


def read_test(line):
    # python-chess takes `bm #3` for a bad move, so it gets that mate in the standard's words.
    board, operations = chess.Board.from_epd(line.replace("bm #", "dm "))
    moves = {name: [board.san(move) for move in operations.get(name, [])] for name in ("bm", "am")}
    return {"fen": board.fen(), "id": operations.get("id"), "dm": operations.get("dm"), **moves}


json.dump([read_test(line) for line in sys.stdin], sys.stdout)
