// A stand-in for Chess.com's Published-Data API, written from its documents and others' reports.

import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { json, page, readTag, readTime, SiteServer, withTags } from "./server.ts";

/** An e-mail address, or an account's name. */
const CONTACT = /\w@\w|username: \w/;

const monthOf = (seconds) => new Date(1000 * seconds).toISOString().slice(0, 7).replace("-", "/");

export class ChesscomStandIn extends SiteServer {
  /** The site's own time, in milliseconds. */
  now = Date.UTC(2100, 0);

  makeGame(text, number) {
    const url = readTag(text, "Link") ?? `https://www.chess.com/game/live/${1000 + number}`;
    const endedAt = readTime(text, ["EndDate", "EndTime"], ["UTCDate", "UTCTime"], ["Date"]);
    const variant = readTag(text, "Variant") ?? "Standard";
    const side = (tag, win) => ({
      username: readTag(text, tag),
      rating: Number(readTag(text, `${tag}Elo`)) || 1500,
      result: { [win]: "win", "1/2-1/2": "agreed" }[readTag(text, "Result")] ?? "resigned",
    });
    return {
      url,
      pgn: `${withTags(text, { Site: "Chess.com", Link: url, GameId: undefined })}\n`,
      end_time: (endedAt ?? Date.UTC(2024, 0, 1, number)) / 1000,
      time_control: readTag(text, "TimeControl"),
      rules: /Standard|Position/.test(variant) ? "chess" : variant.toLowerCase().replace(/\W/g, ""),
      white: side("White", "1-0"),
      black: side("Black", "0-1"),
    };
  }

  answer({ path, headers }) {
    if (!CONTACT.test(headers["user-agent"])) return page(403, "Forbidden");
    if (this.open.size > 0) return json(429, { code: 0, message: "Too many requests" });
    const [, name = "", rest] = /^\/pub\/player\/([^/]+)(.*)/.exec(path) ?? [];
    const account = this.accounts.get(name.toLowerCase());
    if (!account) return json(404, { code: 0, message: `User "${name}" not found.` });
    const rightName = account.movedTo ?? name.toLowerCase();
    if (rightName !== name) {
      return { status: 301, headers: { Location: `${this.url}/pub/player/${rightName}${rest}` } };
    }
    if (account.isGone) return json(410, { code: 0, message: "Gone" });
    const answer = this.#answerFor(name, account, rest);
    if (answer.status !== 200) return answer;

    const ETag = `W/"${createHash("md5").update(answer.pieces[0]).digest("hex")}"`;
    if (headers["if-none-match"] === ETag) return { status: 304, headers: { ETag } };
    if (!/gzip/.test(headers["accept-encoding"])) return { ...answer, headers: { ETag } };
    const pieces = [gzipSync(answer.pieces[0])];
    return { status: 200, headers: { ETag, "Content-Encoding": "gzip" }, pieces };
  }

  #answerFor(name, { games, isClosed }, rest) {
    if (rest === "") return json(200, { username: name, status: isClosed ? "closed" : "basic" });
    const ended = games.toSorted((a, b) => a.end_time - b.end_time);
    if (rest === "/games/archives") {
      const months = new Set(ended.map(({ end_time }) => monthOf(end_time)));
      // A client must take only the month of these, and so they lead nowhere.
      const archives = [...months].map((month) => `${this.url}/elsewhere/${name}/games/${month}`);
      return json(200, { archives });
    }
    const [, month] = /^\/games\/(\d{4}\/\d\d)$/.exec(rest) ?? [];
    if (!month) return json(404, { code: 0, message: "Data provider not found" });
    if (month > monthOf(this.now / 1000)) {
      return json(404, { code: 0, message: "Date cannot be set in the future" });
    }
    return json(200, { games: ended.filter(({ end_time }) => monthOf(end_time) === month) });
  }
}
