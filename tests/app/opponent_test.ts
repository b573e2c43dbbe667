import assert from "node:assert/strict";
import process from "node:process";
import { CONFIG, startProgram, workspace } from "../commands/run.ts";
import { startSites } from "../sites/stand_in.ts";

const inLibrary = (path) => import.meta.resolve(`../../${path}`);

/** Runs a script with a data folder of its own, and returns the lines that it prints. */
async function runScript(folder, body, variables = {}) {
  const script = `
    import { Game } from "${inLibrary("mod.ts")}";
    import { changeSettings, settingsPath } from "${inLibrary("lib/app/settings.ts")}";
    import { loadOwnLines, OpponentBooks } from "${inLibrary("lib/app/opponent.ts")}";
    const books = new OpponentBooks();
    const rated = { engine: "", strength: { rating: 1100 } };
    const remember = async (book) => changeSettings(await settingsPath(), { book });
    ${body}`;
  const env = { ...process.env, TABIYA_HOME: folder.path("home"), ...variables };
  const args = ["eval", "--config", CONFIG, script];
  const { stdout, stderr } = await startProgram(Deno.execPath(), args, { env });
  assert.equal(stderr, "");
  return stdout.trimEnd().split("\n");
}

Deno.test("an opponent takes the named book, the remembered one, or that of its strength", async () => {
  using folder = workspace();
  const lines = await runScript(
    folder,
    `const say = async (spec) =>
      console.log((await books.open(spec, () => console.log("warning"))).name);
    await say(rated);
    await say({ engine: "", strength: { level: 3 } });
    await remember("masters");
    await say(rated);
    await say({ ...rated, book: "club" });
    await remember("gone.bin");
    await say(rated);
    console.log((await loadOwnLines("*", { color: "black" })).color);`,
  );
  assert.equal(lines.join(" "), "club:1100 masters masters club:1100 warning club:1100 black");
});

Deno.test("Lichess is asked only if it is named, and not once the game has left its games", async () => {
  using folder = workspace();
  await using sites = await startSites();
  sites.lichess.tokens.set("secret", "ann");
  const answer = sites.explorer.answer.bind(sites.explorer);
  const asked = [];
  sites.explorer.answer = (request) => (asked.push(request.query.fen), answer(request));
  await runScript(
    folder,
    `await remember("lichess:1500");
    await books.prepare(rated, Game.start());
    const named = { ...rated, book: "lichess:1500" };
    await books.prepare(named, Game.start().graft(["a4"]));
    await books.prepare(named, Game.start().graft(["a4", "e5", "h4"]));`,
    { ...sites.variables, LICHESS_TOKEN: "secret" },
  );
  assert.equal(asked.length, 1);
  assert.match(asked[0], /P7/);
});
