"""What python-chess says of Syzygy tables. Each line of input gets a line of JSON."""

import json
import sys
import time

import chess
import chess.syzygy


def probe(folder):
    """Answers each FEN with its WDL and DTZ. The last line is the processor seconds of the probes."""
    with chess.syzygy.open_tablebase(folder) as tables:
        seconds = 0
        for fen in sys.stdin.readlines():
            board = chess.Board(fen)
            began = time.process_time()
            answer = [tables.get_wdl(board), tables.get_dtz(board)]
            seconds += time.process_time() - began
            print(json.dumps(answer))
        print(seconds)


def defend(folder):
    """Answers each FEN of a lost position with the move that holds out longest."""
    with chess.syzygy.open_tablebase(folder) as tables:
        for fen in sys.stdin:
            board = chess.Board(fen)

            def resistance(move):
                after = board.copy()
                after.push(move)
                dtz = tables.probe_dtz(after)
                return -tables.probe_wdl(after), dtz if after.halfmove_clock else 0, dtz

            print(json.dumps(max(board.legal_moves, key=resistance).uci()), flush=True)


def index():
    """Answers a layout and its squares with the part's size and the index. It needs no file."""
    for line in sys.stdin.readlines():
        name, pieces, places, squares = json.loads(line)
        table = chess.syzygy.Table(name)
        norm, factor = [0] * len(pieces), [0] * len(pieces)
        if table.has_pawns:
            file = table.pawn_file(squares)
            table.set_norm_pawn(norm, pieces)
            size = table.calc_factors_pawn(factor, *[*places, 15][:2], norm, file)
            print(json.dumps([size, table.encode_pawn(norm, squares, factor)]))
        else:
            table.set_norm_piece(norm, pieces)
            size = table.calc_factors_piece(factor, places[0], norm)
            print(json.dumps([size, table.encode_piece(norm, squares, factor)]))


{"probe": probe, "defend": defend, "index": index}[sys.argv[1]](*sys.argv[2:])
