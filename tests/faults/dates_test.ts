import assert from "node:assert/strict";
import { readGameDays } from "../../lib/collection/dates.ts";
import { gameFilter } from "../../lib/collection/mod.ts";
import { readPgn } from "../../mod.ts";
import { jsonLines, workspace } from "../commands/run.ts";
import { pgn } from "../database/support.ts";
import { readCase } from "./cases.ts";

const dated = (...dates) => dates.map((Date) => pgn({ Date }, "1. e4 *")).join("");

async function pick(source, criteria) {
  const warnings = [];
  const wanted = gameFilter(criteria, undefined, (message) => warnings.push(message));
  const records = await Array.fromAsync(readPgn(source));
  return [records.filter(wanted).map(({ index }) => index), warnings];
}

Deno.test("a date with its day first is in its year", async () => {
  assert.deepEqual(await pick(readCase("date-day-first.pgn"), { since: "2024" }), [[0, 1], []]);
});

Deno.test("a date is read however it is written", () => {
  const table = [
    [[20240315], "15.03.2024", "15/03/2024", "03/15/2024", "15-3-2024", "2024-03-15", "20240315"],
    [[20240315], "15032024", "2024.15.03", "2024. 03. 15.", "2024年3月15日", "15.III.2024"],
    [
      [20240315],
      "15 March 2024",
      "March 15th, 2024",
      "15-Mar-24",
      "Fri, 15 Mar 2024",
      "2024 Mar 15",
    ],
    [[20240315], "15. März 2024", "15 de marzo de 2024", "15 mars 2024", "15 марта 2024 г."],
    [[20240315], "2024.03.15 14:30:00", "2024-03-15T14:30:00.000Z", "2024-03-15T14:30+01:00"],
    [[20240315], "3/15/2024 2:30 PM", "15.03.2024, 14:30", "20240315T143000Z", "3/15/24"],
    [[20240301], "2024.03.??", "??.03.2024", "03/??/2024", "03/2024", "March 2024", "2024.03.00"],
    [[20240101], "2024", "??.??.2024", "2024.??.??", "2024.??.15", "Spring 2024"],
    [[19980315], "15.03.98", "98.03.15"],
    [[20240303], "03.03.2024"],
    [[20240403, 20240304], "03.04.2024", "3/4/2024"],
    [[20240315, 20150324], "15.03.24"],
    [[], "????.??.??", "?", "", "19??.??.??", "0000.00.00", "13.13.2024", "3 maaliskuuta 2024"],
  ];
  for (const [days, ...dates] of table) {
    for (const Date of dates) assert.deepEqual(readGameDays({ Date }), days, Date);
  }
});

Deno.test("the other date tags settle what Date leaves open, and nothing else", () => {
  const table = [
    [{ Date: "????.??.??", EventDate: "15.03.2024" }, [20240315]],
    [{ Date: "2024.??.??", UTCDate: "2024.08.15" }, [20240815]],
    [{ Date: "2024.??.??", EventDate: "2023.12.28" }, [20240101]],
    [{ Date: "03/04/2024", UTCDate: "2024.03.05" }, [20240304]],
    [{ Date: "03/04/2024", EventDate: "2024.02.27" }, [20240304]],
    [{ Date: "03/04/2024", EventDate: "2024.??.??" }, [20240403, 20240304]],
    [{ Date: "2024.04.03", UTCDate: "2024.04.04", EventDate: "2024.03.01" }, [20240403]],
  ];
  for (const [tags, days] of table) assert.deepEqual(readGameDays(tags), days);
});

Deno.test("a doubtful date is reported only where its reading decides", async () => {
  const source = dated("03/04/2024");
  assert.deepEqual(await pick(source, { since: "2024" }), [[0], []]);
  assert.deepEqual(await pick(source, { since: "2024-05" }), [[], []]);
  assert.deepEqual(await pick(source, { since: "2024-04", minPlies: 9 }), [[], []]);
  const [kept, [warning]] = await pick(source, { since: "15.03.2024" });
  assert.deepEqual(kept, [0]);
  assert.match(warning, /"03\/04\/2024" may be 2024.04.03 or 2024.03.04.* kept/);
  const [none, warnings] = await pick(dated("13.13.2024", "????.??.??"), { until: "2030" });
  assert.deepEqual([none, warnings.length], [[], 1]);
  assert.throws(() => gameFilter({ since: "03/04/2024" }), /may be 2024.04.03 or 2024.03.04/);
});

Deno.test("the commands order and filter by the same reading, and say when it is a guess", () => {
  using folder = workspace({
    "a.pgn": dated("2023.12.31", "15.08.2024", "03/04/2024"),
    "b.pgn": dated("2024.03.20"),
  });
  assert.match(
    folder.tabiya("pgn filter a.pgn --until 2024-03").stderr,
    /a.pgn:9: game 3.*left out/,
  );
  assert.equal(folder.tabiya("db import a.pgn").stderr, "");
  const { stdout, stderr } = folder.tabiya("db list --json");
  const dates = jsonLines(stdout).map(({ tags }) => tags.Date);
  assert.deepEqual([dates, stderr], [["15.08.2024", "03/04/2024", "2023.12.31"], ""]);
  folder.tabiya("db import b.pgn");
  assert.match(folder.tabiya("db list").stderr, /may be out of order: the date "03\/04\/2024"/);
});
