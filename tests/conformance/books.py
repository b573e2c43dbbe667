"""What python-chess finds in a Polyglot book: all its entries, and the moves for each FEN it is fed."""

import json
import sys

import chess
import chess.polyglot


def look_up(book, fen):
    board = chess.Board(fen)
    moves = sorted(f"{entry.move.uci()}:{entry.weight}" for entry in book.find_all(board))
    return " ".join([f"{chess.polyglot.zobrist_hash(board):016x}", *moves])


with chess.polyglot.open_reader(sys.argv[1]) as reader:
    entries = [f"{e.key} {e.raw_move} {e.weight} {e.learn}" for e in reader]
    json.dump({"entries": entries, "lookups": [look_up(reader, fen) for fen in sys.stdin]}, sys.stdout)
