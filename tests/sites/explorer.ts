// A stand-in for Lichess's opening explorer. It counts the games of the Lichess stand-in with
// chess.js, and takes that one's tokens.

import { json, page, SiteServer } from "./server.ts";

const RATINGS = [0, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500];
const CASTLING = { e1g1: "e1h1", e1c1: "e1a1", e8g8: "e8h8", e8c8: "e8a8" };
const withoutCounters = (fen) => fen.split(" ").slice(0, 3).join(" ");

export class ExplorerStandIn extends SiteServer {
  /** A test may put its own clock here. */
  now = Date.now;
  #lichess;
  #times = [];
  #histories = new Map();
  #Chess;

  constructor(lichess) {
    super();
    this.#lichess = lichess;
  }

  async listen() {
    this.#Chess = (await import("chess.js")).Chess;
    return super.listen();
  }

  answer({ path, query, headers }) {
    if (!this.#lichess.tokens.has(headers.authorization?.replace("Bearer ", ""))) {
      return page(401, "Authorization required");
    }
    this.#times = [...this.#times.filter((time) => time > this.now() - 60_000), this.now()];
    if (this.#times.length > 25) return page(429, "Too many requests");
    if (path !== "/lichess") return page(404, "Not found");
    const ratings = query.ratings?.split(",").map(Number) ?? RATINGS;
    if (ratings.some((rating) => !RATINGS.includes(rating))) return page(400, "Bad ratings");
    const moves = this.#countMoves(query.fen, ratings).slice(0, Number(query.moves ?? 12));
    return json(200, { opening: null, moves, topGames: [] });
  }

  #countMoves(fen, ratings) {
    const rows = new Map();
    for (const game of [...this.#lichess.accounts.values()].flatMap(({ games }) => games)) {
      const average = (game.players.white.rating + game.players.black.rating) / 2;
      if (!ratings.includes(RATINGS.findLast((least) => least <= average))) continue;
      const move = this.#readHistory(game)
        .find(({ before }) => withoutCounters(before) === withoutCounters(fen));
      if (!move) continue;
      const uci = move.san.startsWith("O-O") ? CASTLING[move.lan] : move.lan;
      if (!rows.has(uci)) rows.set(uci, { uci, san: move.san, white: 0, draws: 0, black: 0 });
      rows.get(uci)[game.winner ?? "draws"]++;
    }
    const total = ({ white, draws, black }) => white + draws + black;
    return [...rows.values()].sort((a, b) => total(b) - total(a));
  }

  #readHistory(game) {
    if (!this.#histories.has(game)) {
      const chess = new this.#Chess();
      chess.loadPgn(game.pgn);
      this.#histories.set(game, chess.history({ verbose: true }));
    }
    return this.#histories.get(game);
  }
}
