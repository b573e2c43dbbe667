"""Counts a player's games with python-chess. It reads lines, each a colour and a FEN, as JSON from
standard input, and prints the games, wins, draws and losses of that colour that reached each."""

import json
import sys
from collections import Counter

import chess.pgn

path, player = sys.argv[1:]
lines = [(line["color"], chess.Board(line["fen"])) for line in json.load(sys.stdin)]
occupancies = {board.occupied for _, board in lines}
counts = {(color, board.epd()): Counter() for color, board in lines}

with open(path, encoding="utf-8") as file:
    while game := chess.pgn.read_game(file):
        if player not in (game.headers["White"], game.headers["Black"]):
            continue
        color = "white" if game.headers["White"] == player else "black"
        board = game.board()
        reached = {board.epd()}
        for move in game.mainline_moves():
            board.push(move)
            if board.occupied in occupancies:
                reached.add(board.epd())
        for epd in reached:
            if (color, epd) in counts:
                counts[color, epd][game.headers["Result"]] += 1

rows = []
for color, board in lines:
    count = counts[color, board.epd()]
    win, loss = ("1-0", "0-1") if color == "white" else ("0-1", "1-0")
    rows.append([count.total(), count[win], count["1/2-1/2"], count[loss]])
print(json.dumps(rows))
