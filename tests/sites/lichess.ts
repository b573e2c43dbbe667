// A stand-in for Lichess, written from its API's spec and from what others report of the site.

import { json, page, readTag, readTime, SiteServer, splitGames, withTags } from "./server.ts";

const CRAWLER =
  /curl|wget|undici|axios|okhttp|aiohttp|python-(?:requests|urllib|httpx)|HeadlessChrome|bot\b|^$/i;
const EARLIEST = 1356998400070;
const VARIANTS = {
  "Standard": "standard",
  "From Position": "fromPosition",
  "King of the Hill": "kingOfTheHill",
  "Racing Kings": "racingKings",
  "Three-check": "threeCheck",
};
const SPEEDS = { ultraBullet: 30, bullet: 180, blitz: 480, rapid: 1500, classical: Infinity };

const isInPlay = ({ status }) => status === "created" || status === "started";
const isOver = (game) => !isInPlay(game) && game.status !== "aborted";

function readSpeed(pgn) {
  const [, base, increment] = /^(\d+)\+?(\d*)$/.exec(readTag(pgn, "TimeControl")) ?? [];
  const seconds = Number(base) + 40 * Number(increment);
  return Object.keys(SPEEDS).find((speed) => seconds < SPEEDS[speed]) ?? "correspondence";
}

/** Clocks and scores come only to those who ask. */
function makePgn(game, { clocks, evals }) {
  let { pgn } = game;
  if (clocks !== "true") pgn = pgn.replace(/\[%clk .*?\] ?/g, "");
  if (evals !== "true") pgn = pgn.replace(/\[%eval .*?\] ?/g, "");
  if (isInPlay(game)) pgn = withTags(pgn, { Result: "*" }).replace(/\n\n[^]*/, "\n\n*");
  return `${pgn.replace(/ ?\{ *\}/g, "")}\n\n\n`;
}

function formatGame(game, { query, headers }) {
  const pgn = makePgn(game, query);
  if (!/json/.test(headers.accept)) return pgn;
  return `${JSON.stringify({ ...game, pgn: query.pgnInJson === "true" ? pgn : undefined })}\n`;
}

function fitsQuery(game, name, query) {
  const sideOf = (player) =>
    ["white", "black"].find((side) => game.players[side].user.id === player.toLowerCase());
  const tests = {
    since: (since) => game.createdAt >= Number(since),
    until: (until) => game.createdAt < Number(until),
    perfType: (perfs) => perfs.split(",").includes(game.perf),
    rated: (rated) => `${game.rated}` === rated,
    analysed: (analysed) => `${game.pgn.includes("[%eval")}` === analysed,
    color: (color) => sideOf(name) === color,
    vs: sideOf,
    finished: (finished) => finished === "true" || isInPlay(game),
  };
  return (query.ongoing === "true" || isOver(game)) &&
    Object.entries(query).every(([key, value]) => !tests[key] || tests[key](value));
}

export class LichessStandIn extends SiteServer {
  /** By id: `{ pgn, owner, isPrivate }`. A chapter's id is the end of its ChapterURL or Site. */
  studies = new Map();
  /** The owner of each token that is valid. */
  tokens = new Map();

  makeGame(text, number) {
    const id = /lichess\.org\/(\w{8})$/.exec(readTag(text, "Site"))?.[1] ??
      `g${String(number).padStart(7, "0")}`;
    const createdAt = readTime(text, ["UTCDate", "UTCTime"], ["Date", "StartTime"]) ??
      Date.UTC(2024, 0, 1, number);
    const named = readTag(text, "Variant") ?? "Standard";
    const [variant, speed] = [VARIANTS[named] ?? named.toLowerCase(), readSpeed(text)];
    const player = (tag, name = readTag(text, tag) ?? "?") => ({
      user: { id: name.toLowerCase(), name },
      rating: Number(readTag(text, `${tag}Elo`)) || 1500,
    });
    const winner = { "1-0": "white", "0-1": "black" }[readTag(text, "Result")];
    return {
      id,
      rated: !/casual/i.test(readTag(text, "Event")),
      variant,
      speed,
      perf: ["standard", "fromPosition"].includes(variant) ? speed : variant,
      createdAt,
      lastMoveAt: createdAt + 600_000,
      status: winner ? "resign" : "draw",
      winner,
      players: { white: player("White"), black: player("Black") },
      pgn: withTags(text, { Site: `https://lichess.org/${id}`, GameId: id, Link: undefined }),
    };
  }

  answer(request) {
    const token = request.headers.authorization?.replace("Bearer ", "");
    const caller = this.tokens.get(token);
    if (token !== undefined && !caller) return json(401, { error: "No such token" });
    const routes = [
      [/^GET \/api\/games\/user\/([^/]+)$/, this.#userGames],
      [/^GET \/api\/user\/([^/]+)$/, this.#user],
      [/^GET \/game\/export\/(\w{8})$/, this.#game],
      [/^GET \/api\/study\/(\w{8})(?:\/(\w{8}))?\.pgn$/, this.#study],
    ];
    for (const [pattern, route] of routes) {
      const found = pattern.exec(`${request.method} ${request.path}`);
      if (found) return route.call(this, { ...request, caller }, ...found.slice(1));
    }
    return page(404, "Page not found");
  }

  #userGames(request, name) {
    const { query, headers, caller } = request;
    const account = this.accounts.get(name.toLowerCase());
    const isShown = account && (!account.isClosed || caller === name.toLowerCase());
    if (!isShown || CRAWLER.test(headers["user-agent"] ?? "")) return page(404, "Page not found");
    if ([...this.open].some(({ path }) => path.startsWith("/api/games/"))) {
      return json(429, { error: "Please only run 1 request(s) at a time" });
    }
    if (query.since < EARLIEST || query.until < EARLIEST || query.max < 1) {
      return json(400, { error: "Out of range" });
    }
    const order = query.sort === "dateAsc" ? 1 : -1;
    const games = account.games.filter((game) => fitsQuery(game, name, query))
      .sort((a, b) => order * (a.createdAt - b.createdAt)).slice(0, query.max);
    return { status: 200, pieces: games.map((game) => formatGame(game, request)) };
  }

  #user(_, name) {
    const account = this.accounts.get(name.toLowerCase());
    if (!account) return json(404, { error: "Not found" });
    const facts = account.isClosed ? { disabled: true } : { count: { all: account.games.length } };
    return json(200, { id: name.toLowerCase(), username: name, ...facts });
  }

  #findGame(id) {
    return [...this.accounts.values()].flatMap(({ games }) => games).find((game) => game.id === id);
  }

  #game(request, id) {
    const game = this.#findGame(id);
    return game ? { status: 200, pieces: [formatGame(game, request)] } : page(404, "No such game");
  }

  #study({ query, caller }, id, chapter = "") {
    const study = this.studies.get(id);
    if (!study) return page(404, "No such study");
    if (study.isPrivate && !caller) return page(401, "This study is private");
    if (study.isPrivate && caller !== study.owner) {
      return json(403, { error: "This study is now private" });
    }
    const hidden = query.orientation === "true" ? {} : { Orientation: undefined };
    const pieces = splitGames(study.pgn)
      .filter((pgn) => (readTag(pgn, "ChapterURL") ?? readTag(pgn, "Site") ?? "").endsWith(chapter))
      .map((pgn) => `${withTags(pgn, hidden)}\n\n\n`);
    return chapter && pieces.length === 0 ? page(404, "No such chapter") : { status: 200, pieces };
  }
}
