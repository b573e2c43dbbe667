"""Counts the games of a PGN file with python-chess, and prints a JSON line for some positions:
all that two games reached, and where each game ended."""

import json
import sys
from collections import Counter, defaultdict

import chess.pgn

reached = defaultdict(list)
last_positions = set()

with open(sys.argv[1], encoding="utf-8", errors="replace") as file:
    while game := chess.pgn.read_game(file):
        board = game.board()
        first_moves = {}
        for move in [*game.mainline_moves(), None]:
            position = board.epd(shredder=True)
            first_moves.setdefault(position, move and board.san(move))
            if move:
                board.push(move)
        last_positions.add(position)
        for position, san in first_moves.items():
            reached[position].append((san, game.headers["Result"], int(game.headers["Serial"])))

for position, visits in reached.items():
    if len(visits) < 2 and position not in last_positions:
        continue
    results = defaultdict(Counter)
    for san, result, _ in visits:
        if san:
            results[san][result] += 1
    rows = [f"{san} {n.total()} {n['1-0']} {n['1/2-1/2']} {n['0-1']}" for san, n in results.items()]
    print(json.dumps({"fen": position, "rows": rows, "games": [serial for *_, serial in visits]}))
