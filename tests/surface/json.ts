// The fields that each command prints with `--json`, found by running it on a small case.

import { SAMPLES } from "../../mod.ts";
import { jsonLines, workspace } from "../commands/run.ts";
import { startSites } from "../sites/stand_in.ts";
import { ACCOUNT } from "../insights/support.ts";
import { makeTable, saveTables } from "../tablebase/made_up.ts";

const FILES = {
  "account.pgn": ACCOUNT,
  "games.pgn": `[White "Ann"]\n[Black "Bob"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n
[White "Ann"]\n[Black "Cy"]\n[Result "1-0"]\n\n1. e4 c5 2. Nf3 d6 1-0\n`,
  "missed.pgn": `[White "Ann"]\n[Black "Di"]\n[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n
1. Kd1 (1. Ra8#) 0-1\n`,
  "tests.epd": 'k7/8/1K6/8/8/8/8/7R w - - bm Rh8#; am Rh7; dm 1; id "mate";',
  "endings.txt": "8/8/8/4k3/8/8/8/R3K3 w - - 0 1",
  "old.pgn": "1. e4 c5 2. c3 *",
  "new.pgn": "1. e4 c5 (1... e5 2. Nf3 Nc6) 2. c3 (2. Nf3) *",
};

/** In order, since some read what those before them wrote. */
const CASES = {
  "annotate": "games.pgn missed.pgn --nodes 300 --variations --player Ann --cards --threads 1",
  "book make": "games.pgn -o a.bin --threads 1",
  "book learn": "a.bin games.pgn -o c.bin",
  "book merge": "a.bin a.bin -o b.bin",
  "book show": "a.bin",
  "db import": "games.pgn --threads 1",
  "db explore": "e4",
  "db find": "e4",
  "db list": "",
  "db remove": "--player Cy --yes",
  "eval": "e4 --depth 2",
  "insights": "account.pgn --player Ann",
  "match": "random random --games 2 --seed 1 --max-plies 8 --sprt 0,5 --threads 1 -o match.pgn",
  "standings": "match.pgn",
  "opening": "e4 c5",
  "perft": "1 --divide",
  "pgn check": "games.pgn",
  "pgn convert": "games.pgn",
  "position at": "1 --depth 1 --threads 1",
  "position attacks": "g1",
  "position count": "--depth 1 --threads 1",
  "position index": "e4 --depth 1 --threads 1",
  "position pack": "e4",
  "position parents": "e4",
  "position probe": "--fens endings.txt --syzygy .",
  "progress show": "",
  "progress mistakes": "",
  "repertoire add": "old.pgn --color white",
  "repertoire check": "new.pgn --color white --no-engine",
  "repertoire compare": "games.pgn --player Ann",
  "repertoire diff": "old.pgn new.pgn",
  "repertoire gaps": "",
  "repertoire init": "games.pgn --player Ann --color white -o usual.pgn --add",
  "repertoire list": "",
  "show": "games.pgn",
  "suite": "tests.epd --depth 2 --threads 1",
  "sync": "--review",
  "account list": "",
};

/** Objects whose keys are data, such as the names of tags, and not fields. */
const MAPS = /(^|\.)(tags|endings)$|^moves$/;

function fieldsOf(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (value === null || typeof value !== "object" || MAPS.test(path)) return [path];
  return Object.entries(value).flatMap(([key, item]) =>
    [path ? `${path}.${key}` : key].flatMap((field) => [field, ...fieldsOf(item, field)])
  );
}

async function prepareSync({ lichess }, run) {
  lichess.addGames("ann", SAMPLES["fools-mate"]);
  lichess.studies.set("abcd1234", { pgn: SAMPLES.opera });
  await run("account add lichess:ann");
  await run("repertoire add lichess.org/study/abcd1234 --color white");
}

export async function jsonFields() {
  using folder = workspace(FILES);
  saveTables(folder.path("."), [makeTable("KRvK.rtbw", [4, 0])]);
  await using sites = await startSites();
  const run = (line) => folder.start(line, sites.variables);
  const lines = [];
  for (const [command, given] of Object.entries(CASES)) {
    if (command === "sync") await prepareSync(sites, run);
    const { stdout, stderr } = await run(`${command} --json ${given}`.trim());
    if (stdout === "") throw new Error(`${command} printed nothing: ${stderr}`);
    const fields = jsonLines(stdout).flatMap((row) => fieldsOf(row));
    lines.push(...fields.filter((field) => !field.endsWith("[]")).map((f) => `${command}: ${f}`));
  }
  return lines;
}
