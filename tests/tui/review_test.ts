import assert from "node:assert/strict";
import { resolveInput } from "../../lib/app/inputs.ts";
import { PlayerMatcher } from "../../lib/collection/players.ts";
import { ChessError, makePgn, parsePgn, SAMPLES } from "../../mod.ts";
import { openReview, readReviewStart } from "../../tui/launch/review.ts";
import { reviewScreen } from "../../tui/screens/review/screen.ts";
import { workspace } from "../commands/run.ts";
import { memoryServices, reviewScreenFixture } from "./review_fixture.ts";
import { KEY, Window } from "./window.ts";

const SCHOLAR = '[White "Ann"] [Black "Bob"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0';
const FOOL = SAMPLES["fools-mate"];

async function reviewing(pgns, options = {}) {
  const services = memoryServices(2000);
  const window = await Window.open(reviewScreenFixture(pgns, services), options);
  await window.settle();
  const enter = async (keys) => {
    await window.press(keys);
    await window.settle();
  };
  return { window, services, enter };
}

Deno.test("the game can be stepped through while it is reviewed, and a failure is told", async () => {
  const review = Promise.withResolvers();
  const services = {
    ...memoryServices(),
    review: (_, { onProgress }) => (onProgress(0.4), review.promise),
  };
  const window = await Window.open(reviewScreenFixture([SCHOLAR], services));
  await window.press(KEY.right + KEY.right);
  assert.match(window.panel, /Reviewing .* 40%/);
  assert.equal(window.highlighted, "e5");
  review.reject(new ChessError("engine-error", "the engine has died"));
  await window.settle();
  assert.match(window.panel, /No review: the engine has died/);
});

Deno.test("Tab goes to the turning point, whose two lines can be stepped through", async () => {
  const { window } = await reviewing([SCHOLAR]);
  assert.match(window.text, /King's Pawn[^]*Bob +\d+% accuracy/);
  await window.press("\t");
  assert.match(
    window.panel,
    /The deciding move.*3\.\.\. Nf6\?\? ignores the threat Qxf7#.*Better: 3\.\.\./,
  );
  await window.click("4. Qxf7#");
  assert.match(window.highlighted, /^4\. Qxf7#/);
  await window.press(KEY.ctrl("t") + KEY.right + KEY.ctrl("p"));
  const { screen, game, side } = window.opened[0];
  assert.deepEqual([screen, game.path, side], ["play", [0, 0, 0, 0, 0, 1, 0], "white"]);
});

Deno.test("the graph, the moves and the wheel all move the board", async () => {
  const { window } = await reviewing([SCHOLAR]);
  const { column, row } = window.find("Winning chances");
  await window.press(`\x1b[<0;${column - 1 + 9};${row + 4}M`);
  assert.match(window.highlighted, /^Qh5/);
  await window.wheel("down", "a1");
  assert.match(window.highlighted, /^Nc6/);
  await window.click("Qxf7#");
  assert.match(window.panel, /Well played.*Qxf7# finds the mate/);
});

Deno.test("a question hides its answer, tells why a try is wrong, and takes any good move", async () => {
  const { window, enter } = await reviewing([SCHOLAR], { columns: 160, rows: 50 });
  await window.press("\t");
  const [, best] = /Better: 3\.\.\. (\S+)/.exec(window.panel);
  await enter("\r");
  assert.match(window.panel, /Nf6\?\? was played\. Find a better move for Black/);
  assert(window.find("a1").row < window.find("a8").row);
  await enter("a6\r");
  assert.match(
    window.panel,
    /✗ a6 is not it\. It ignores the threat Qxf7#, and allows mate in 1\./,
  );
  await enter("nf6\r");
  assert.match(window.panel, /Nf6 was the game's move/);
  assert(!window.text.includes(best));
  await enter(best === "g6" ? "qe7\r" : "g6\r");
  assert.match(window.panel, /✓ \w+ is good/);
  await enter("\r");
  assert.match(window.text, /You found 0 of 1 at the first try/);
  await enter(`\r${best}\r`);
  assert.match(window.panel, /is the best move/);
  await enter("\r");
  assert.match(window.text, /You found 1 of 1/);
});

Deno.test("hints name the piece and the square, and then give the answer", async () => {
  const { window } = await reviewing([SCHOLAR]);
  await window.press(`\t\r${KEY.ctrl("t").repeat(2)}`);
  assert.match(window.panel, /Hint: move the \w+ on .*Hint: it goes to/);
  await window.click("give up");
  assert.match(window.panel, /Better was 3\.\.\./);
});

Deno.test("a move of one's own makes a line with a score, and Esc returns to the game", async () => {
  const { window, enter } = await reviewing([FOOL]);
  await enter("f3 e5\re4\r");
  assert.match(window.panel, /Not played .*[-+]?\d\.\d\d.*Your line: 2\. e4/);
  await enter(KEY.ctrl("d"));
  assert.equal(window.opened[0].game.node.san, "e4");
  await enter(KEY.escape);
  await enter(KEY.escape);
  assert.doesNotMatch(window.panel, /Your line/);
  assert(!window.hasQuit);
});

Deno.test("a chosen side has the bottom, and only its mistakes go to the drills", async () => {
  const missedMate = '[White "Ann"] [Black "Bob"] 1. f3 e5 2. g4 a6 *';
  const { window, services, enter } = await reviewing([missedMate]);
  await enter(`${KEY.ctrl("k")}ann\r`);
  assert.match(window.text, /no mistake to add/);
  await enter(`:side\rbob\r${KEY.ctrl("k")}`);
  assert(window.find("a1").row < window.find("a8").row);
  assert.match(window.text, /Added 1 card/);
  assert.equal(services.lessons[0].card.moves.join(" "), "g4 Qh4#");
});

Deno.test("a game that is opened for one side leads straight to the drill of its mistakes", async () => {
  const games = [parsePgn("1. f3 e5 2. g4 a6 *")];
  const window = await Window.open(
    reviewScreen({ games, side: "black", ply: 1 }, memoryServices()),
  );
  await window.until(/drill the mistakes/);
  await window.click("drill the mistakes");
  await window.settle();
  const [{ screen, lessons }] = window.opened;
  assert.deepEqual([screen, lessons.map(({ card }) => card.moves.at(-1))], ["drill", ["Qh4#"]]);
});

Deno.test("games are chosen or pasted, a FEN is studied, and a save is annotated", async () => {
  const { window, services, enter } = await reviewing([SCHOLAR, FOOL]);
  await enter(`${KEY.ctrl("o")}fool\r`);
  assert.match(window.text, /game 2 of 2[^]*g4\?\?/);
  await enter(KEY.paste(SCHOLAR));
  await enter(`${KEY.ctrl("s")}\r`);
  assert.equal(services.appended[0].path, "/games/ann-bob.pgn");
  assert.match(makePgn(services.appended[0].game), /%eval #1/);
  await enter(KEY.paste("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"));
  assert.equal(window.opened[0].screen, "study");
});

Deno.test("escape sequences show as text, and a game without moves is no trouble", async () => {
  const { window, enter } = await reviewing(['[White "a\x1b[2Jb"] {c\x1b[31md} *']);
  await enter(`\t${KEY.down}\r${KEY.end}`);
  assert.match(window.text, /c␛\[31md[^]*a␛\[2Jb/);
  assert.match(window.panel, /This game has no moves/);
});

Deno.test("saving replaces only its game, whose review then needs no engine", async () => {
  const other = '[Event "Odd"]\n\n1.e4   Ke7 junk *\n\n';
  using folder = workspace({ "games.pgn": other + makePgn(parsePgn(SCHOLAR)) });
  const path = folder.path("games.pgn");
  const opened = async (options) =>
    Window.open(await openReview(await readReviewStart(resolveInput(path), 2), options));
  const first = await opened({ nodes: 500 });
  await first.settle();
  for (const keys of [`${KEY.ctrl("s")}\r`, `${KEY.ctrl("s")}\r`, KEY.escape]) {
    await first.press(keys);
    await first.settle();
  }
  assert(folder.read("games.pgn").startsWith(other));
  assert.equal(folder.read("games.pgn").match(/\[Annotator "Tabiya, 500 nodes"\]/g).length, 1);
  assert.deepEqual(first.settings.recent, [path]);

  const second = await opened({});
  await second.settle();
  await second.press(KEY.end);
  const [, score] = /1\. e4 \{ \[%eval (\S+)\]/.exec(folder.read("games.pgn"));
  assert.match(second.panel, new RegExp(`1\\. e4 \\+?${Number(score).toFixed(2)}`));
  await second.press(KEY.pageUp);
  assert.match(second.text, /Only the moves before line 3/);
  await second.press(KEY.escape);
  await second.settle();
});

Deno.test("a file's games are found by the opening of their moves, also after a save", async () => {
  using folder = workspace({ "games.pgn": `${SCHOLAR}\n\n[White "Cy"] 1. e4 c6 *\n` });
  const start = await readReviewStart(resolveInput(folder.path("games.pgn")), 1);
  const services = { ...memoryServices(), resolvePath: (typed) => typed };
  const window = await Window.open(reviewScreen(start, services));
  for (const keys of ["", `${KEY.ctrl("s")}\r`]) {
    await window.press(keys);
    await window.settle();
    await window.press(`${KEY.ctrl("o")}caro`);
    assert.match(window.text, /2\. Cy/);
    await window.press(KEY.escape);
  }
});

Deno.test("a second save is refused while the first is under way", async () => {
  const { window, services, enter } = await reviewing([SCHOLAR]);
  const disk = Promise.withResolvers();
  services.appendGame = (path) => (services.appended.push(path), disk.promise);
  await window.press(`${KEY.ctrl("s")}\r${KEY.ctrl("s")}\r`);
  assert.match(window.text, /The last save is still under way/);
  disk.resolve();
  await window.settle();
  assert.equal(services.appended.length, 1);
  await enter(`${KEY.ctrl("s")}\r`);
  assert.equal(services.appended.length, 2);
});

Deno.test("without a terminal the screens name the plain commands, after checking arguments", () => {
  using folder = workspace();
  assert.match(folder.tabiya("review sample:opera").stderr, /use tabiya annotate/);
  assert.match(folder.tabiya("review sample:opera --game 2").stderr, /there is no game 2/);
  assert.match(folder.tabiya("drill").stderr, /use tabiya drill --plain/);
});

Deno.test("a named player has the bottom in each game, and only their turning points", async () => {
  const games = [SCHOLAR, SCHOLAR.replace("Ann", "Bob").replace('Black "Bob', 'Black "Ann')];
  const start = { games: games.map((pgn) => parsePgn(pgn)), player: new PlayerMatcher("bob") };
  const window = await Window.open(reviewScreen(start, memoryServices(2000)));
  await window.settle();
  await window.press("\t");
  assert(window.find("a1").row < window.find("a8").row);
  assert.match(window.text, /The deciding move[^]*Nf6\?\?/);
  await window.press(`${KEY.pageDown}\t`);
  assert(window.find("a1").row > window.find("a8").row);
  assert.doesNotMatch(window.text, /The deciding move/);
});
