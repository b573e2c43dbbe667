"""Drives the engine whose command is given, as a GUI would. Prints a line of figures."""

import logging
import sys
import time

import chess
from chess.engine import INFO_ALL, Limit, Mate, SimpleEngine, Wdl

BASE, INCREMENT = 1.0, 0.02
INFO_FIELDS = {"depth", "seldepth", "multipv", "score", "nodes", "nps", "hashfull", "time", "pv"}


class PonderHits(logging.Handler):
    """Counts what python-chess logs that it sends, and passes its warnings on."""

    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += record.getMessage().endswith("<< ponderhit")
        if record.levelno >= logging.WARNING:
            print(record.getMessage(), file=sys.stderr)


def play(engines: list[SimpleEngine], board: chess.Board, ponder: bool) -> int:
    """Plays a whole game, and returns its length. python-chess refuses any illegal move."""
    clocks = {chess.WHITE: BASE, chess.BLACK: BASE}
    game = object()
    while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
        limit = Limit(
            white_clock=clocks[chess.WHITE],
            black_clock=clocks[chess.BLACK],
            white_inc=INCREMENT,
            black_inc=INCREMENT,
        )
        began = time.monotonic()
        result = engines[board.turn].play(board, limit, game=game, ponder=ponder, info=INFO_ALL)
        # The benchmark judges speed. Here a flag may fall, and the engine gets a negative clock.
        clocks[board.turn] += INCREMENT - (time.monotonic() - began)
        assert result.move and result.move == result.info["pv"][0], result
        board.push(result.move)
    return board.ply()


def check_analysis(engine: SimpleEngine) -> None:
    lines = engine.analyse(chess.Board(), Limit(depth=6), multipv=3)
    assert len({line["pv"][0] for line in lines}) == 3, lines
    assert all(INFO_FIELDS <= line.keys() for line in lines), lines
    scores = [line["score"].relative for line in lines]
    assert scores == sorted(scores, reverse=True), scores

    with engine.analysis(chess.Board()) as endless:
        next(info for info in endless if info["depth"] >= 5)
    assert endless.wait().move

    ladder = chess.Board("6k1/8/8/8/1r6/r7/7K/8 b - - 0 1")
    assert engine.analyse(ladder, Limit(mate=2))["score"].relative == Mate(2)

    engine.configure({"UCI_ShowWDL": True, "Clear Hash": None})
    assert engine.analyse(ladder, Limit(mate=2))["wdl"].white() == Wdl(0, 0, 1000)
    queen_up = engine.analyse(chess.Board("3qk3/8/8/8/8/8/8/4K3 w - - 0 1"), Limit(depth=4))
    assert queen_up["wdl"].black().wins > 900 and queen_up["wdl"].black().total() == 1000

    castling = chess.Board("k7/8/8/8/8/8/8/5K1R w H - 0 1", chess960=True)
    only = [castling.parse_san("O-O")]
    assert engine.play(castling, Limit(nodes=1000), root_moves=only).move == only[0]


def main(command: list[str]) -> None:
    hits = PonderHits()
    logger = logging.getLogger("chess.engine")
    logger.setLevel(logging.DEBUG)
    logger.addHandler(hits)
    with SimpleEngine.popen_uci(command) as first, SimpleEngine.popen_uci(command) as second:
        engines = [first, second]
        check_analysis(first)
        plies = [play(engines, chess.Board(), ponder=True)]
        plies.append(play(engines, chess.Board.from_chess960_pos(707), ponder=False))
        first.configure({"Skill Level": 3, "Move Overhead": 20})
        second.configure({"Threads": 2, "Hash": 8})
        plies.append(play(engines, chess.Board(), ponder=False))
        for engine in engines:
            engine.quit()
            assert engine.returncode.result() == 0
    assert hits.count > 0, "no ponder hit"
    print(f"{len(plies)} games, {sum(plies)} plies, {hits.count} ponder hits")


if __name__ == "__main__":
    main(sys.argv[1:])
