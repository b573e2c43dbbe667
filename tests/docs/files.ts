// Small files of our own, under whatever names an example reads.

import { existsSync } from "node:fs";
import { writeFile } from "../../lib/host/mod.ts";
import { makePgn, parsePgn, Position, SAMPLES } from "../../mod.ts";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { withTags } from "../sites/server.ts";

/** Without its last move, so that it can be played on as an opening. */
function game(White, Black, pgn) {
  const moves = parsePgn(pgn).mainline().slice(0, -1).map(({ san }) => san).join(" ");
  const tags = Object.entries({ White, Black, WhiteElo: 2500, BlackElo: 2500, ECO: "B90" });
  const header = tags.map(([name, value]) => `[${name} "${value}"]\n`).join("");
  return makePgn(parsePgn(`${header}\n${moves} 1-0`));
}

const GAMES = [
  game("Berg, Anna", "Tal, Mihail", SAMPLES.immortal),
  game(
    "Berg, Anna",
    "Carlsen, Magnus",
    "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. f4",
  ),
  game("Tal, Mihail", "Berg, Anna", SAMPLES.opera),
].join("");

/** These are short, since `sync --review` has no flag with which to cut its search. */
const SITE_GAMES = [
  game("Berg, Anna", "Tal, Mihail", "1. e4 e5 2. Qh5 Ke7 3. a3 a6"),
  game("Tal, Mihail", "Berg, Anna", "1. e4 c5 2. Nf3"),
].join("");

const START = Position.initial();

function book() {
  const opened = new PolyglotBook(new Uint8Array()).set(START, "e4", 1);
  return opened.set(START.play("e4"), "c5", 1).set(START.play("e4").play("c5"), "Nf3", 1).bytes();
}

const CONTENTS = [
  [/\.pgn(?:\.gz|\.zst)?$/, () => GAMES],
  [/\.bin$/, book],
  [/\.txt$/, () => `${START.toFen()}\n`],
  [/\.epd$/, () => `${START.toFen()} bm e4;\n`],
];

/** Makes each of the names that is missing and of a known kind. One that ends in `/` is a folder. */
export async function provide(folder, names) {
  for (const name of names.filter((name) => /^\w[\w.-]*\/?$/.test(name))) {
    const file = folder.path(name.replace(/\/$/, "/games.pgn"));
    const [, content] = CONTENTS.find(([kind]) => kind.test(file)) ?? [];
    if (!content || existsSync(file)) continue;
    if (name.endsWith("/")) Deno.mkdirSync(folder.path(name));
    await writeFile(file, content());
  }
}

/** Gives the stand-ins each account that a script or the settings name, a game and a study. */
export function provideOnSites(sites, folder, script) {
  const settings = existsSync(folder.path("home/settings.json"))
    ? folder.read("home/settings.json")
    : "";
  for (const account of new Set(`${script} ${settings}`.match(/(?:lichess|chesscom):[\w-]+/g))) {
    const [site, name] = account.split(":");
    sites[site].addGames(name, SITE_GAMES.replaceAll("Berg, Anna", name));
  }
  sites.lichess.addGames("morphy", SAMPLES.opera, { id: "game1234" });
  sites.lichess.studies.set("abcd1234", { pgn: withTags(SAMPLES.opera, { Orientation: "white" }) });
}
