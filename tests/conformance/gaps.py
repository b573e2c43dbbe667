"""Given a repertoire, its colour and a file of games, prints as JSON the share of each gap, by
"EPD reply". The games are counted with python-chess, and each line is followed on its own."""

import json
import sys
from collections import Counter, defaultdict

import chess.pgn


def read_games(path):
    with open(path, encoding="utf-8", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            yield game


owner = sys.argv[2] == "white"
prepared = defaultdict(set)
nodes = list(read_games(sys.argv[1]))
for node in nodes:
    prepared[node.board().epd()].update(child.move for child in node.variations)
    nodes.extend(node.variations)

played = defaultdict(Counter)
for game in read_games(sys.argv[3]):
    board, first_moves = game.board(), {}
    for move in game.mainline_moves():
        first_moves.setdefault(board.epd(), move)
        board.push(move)
    for position, move in first_moves.items():
        played[position][move] += 1

gaps = Counter()


def follow(board, share):
    position = board.epd()
    own = Counter(prepared[position])
    moves = own if board.turn == owner else played[position] or own
    for move, count in moves.items():
        part = share * count / moves.total()
        after = board.copy()
        after.push(move)
        if board.turn == owner or prepared[after.epd()]:
            follow(after, part)
        elif own:
            gaps[f"{position} {board.san(move)}"] += part


follow(chess.Board(), 1)
print(json.dumps(gaps))
