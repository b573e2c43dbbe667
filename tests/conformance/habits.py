"""Holds a repertoire that `init` made against python-chess's count of the player's games, by the
rules in the manual. It prints, as JSON, what is wrong and how much was checked."""

import json
import sys
from collections import Counter, defaultdict
from datetime import datetime

import chess.pgn

games_path, player, side, repertoire_path = sys.argv[1:]
color = side == "white"


class OpeningReader(chess.pgn.GameBuilder):
    """Reads 24 plies of the player's games, since the rest would take most of the time."""

    def end_headers(self):
        headers = self.game.headers
        if headers[side.title()] != player or "FEN" in headers:
            return chess.pgn.SKIP

    def begin_parse_san(self, board, san):
        if board.ply() >= 24:
            return chess.pgn.SKIP


def read_all(path, reader=chess.pgn.GameBuilder):
    with open(path, encoding="utf-8") as file:
        while game := chess.pgn.read_game(file, Visitor=reader):
            yield game


games = [
    (datetime.strptime(game.headers["Date"], "%Y.%m.%d"), list(game.mainline_moves()))
    for game in read_all(games_path, OpeningReader)
    if game.variations
]
days = sorted({day for day, _ in games}, reverse=True)
ages = {days[0]: 0}
for later, day in zip(days, days[1:]):
    ages[day] = ages[later] + min((later - day).days, 30)

choices = defaultdict(lambda: defaultdict(list))
for day, moves in games:
    board, seen = chess.Board(), set()
    for move in moves:
        if (epd := board.epd()) not in seen:
            seen.add(epd)
            choices[epd][day].append(move)
        board.push(move)

counts, weights = defaultdict(Counter), defaultdict(Counter)
for epd, by_day in choices.items():
    for day, moves in by_day.items():
        later = sum(min(len(others), 5) for other, others in by_day.items() if other > day)
        for move in moves:
            counts[epd][move] += 1
            weights[epd][move] += 2 ** (-ages[day] / 120 - later / 25) * min(1, 5 / len(moves))

written, boards = defaultdict(set), {}
pending = list(read_all(repertoire_path))
while pending:
    node = pending.pop()
    board = node.board()
    boards[board.epd()] = board
    written[board.epd()].update(child.move for child in node.variations)
    pending.extend(node.variations)

failures, own, changed = [], 0, 0
for epd, moves in written.items():
    played = counts[epd]
    if boards[epd].turn == color:
        habits = [move for move in played if played[move] > 1] or list(played)
        usual = max(habits, key=weights[epd].get)
        own += 1
        changed += played[usual] < max(played.values())
        if moves != {usual}:
            failures.append(f"{epd}: the usual move is {usual}")
    elif any(played[move] == 0 for move in moves):
        failures.append(f"{epd}: a reply was never met")

# Each reply that one game in 25 meets by a single order of moves must be there.
lines = [(chess.Board(), 1)]
for board, share in lines:
    epd = board.epd()
    is_own = board.turn == color
    for move in written[epd] if is_own else counts[epd]:
        reach = share if is_own else share * counts[epd][move] / counts[epd].total()
        if reach < 1 / 25 or counts[epd][move] < 10:
            continue
        if move not in written[epd]:
            failures.append(f"{epd}: {move} is often met, and is missing")
            continue
        after = board.copy()
        after.push(move)
        lines.append((after, reach))

print(json.dumps({"failures": failures, "moves": own, "changed": changed}))
