import assert from "node:assert/strict";
import { ChessError } from "../../lib/core/error.ts";
import { Game } from "../../lib/game/game.ts";
import { parsePgn } from "../../lib/pgn/read/parse.ts";
import { parseAdjourned } from "../../lib/play/adjourned.ts";
import { Position } from "../../lib/rules/position.ts";
import { givenStart } from "../../tui/screens/play/choices.ts";
import { playScreenFixture, playServices, RATED_CHOICES, USUAL_CHOICES } from "./play_fixture.ts";
import { KEY, Window } from "./window.ts";

const { ctrl } = KEY;
const NO_BOOK = { book: () => Promise.resolve({ moves: () => [] }) };
/** Longer than any pause before a reply. */
const REPLY = 2000;

const from = (fen) => ({ start: givenStart(Game.start(Position.fromFen(fen))) });

/** An engine that answers with these moves in turn, or throws those that are errors. */
function scripted(moves, cp = 0) {
  const engine = {
    analyse({ position }) {
      const next = moves.shift();
      if (next instanceof Error) return Promise.reject(next);
      return Promise.resolve({
        moves: [position.parseMove(next)],
        score: { cp },
        alternatives: [],
      });
    },
  };
  return { ...NO_BOOK, engine: () => engine };
}

async function open(options, changes = {}, viewport = {}) {
  const services = playServices(changes);
  const window = await Window.open(playScreenFixture(options, services), viewport);
  await window.settle();
  return Object.assign(window, {
    services,
    async keys(keys) {
      await window.press(keys);
      await window.settle();
    },
    async exchange(...moves) {
      for (const move of moves) {
        await this.keys(`${move}\r`);
        await window.wait(REPLY);
      }
    },
  });
}

const sitting = (choices = {}, changes, viewport) =>
  open({ choices: { ...USUAL_CHOICES, ...choices } }, changes, viewport);
const setup = (settings = {}, options = {}) =>
  open({ choices: undefined, ...options }, {}, { settings });
const clocks = ({ text }) => text.match(/\d+:\d\d(?:\.\d)?/g);

Deno.test("the set-up starts with one key, and is remembered for next time", async () => {
  const window = await setup();
  await window.keys(KEY.right + KEY.down + KEY.down + KEY.left + KEY.down + " 3+2\r");
  await window.act("opening");
  await window.settle();
  await window.keys("najdorf\r\r");
  assert.match(window.text, /Playing Tabiya rated 1300 · 3\+2/);
  assert.match(window.panel, /Najdorf.* 5\. Nc3 a6 .*Thinking/);

  const again = await setup(window.settings);
  assert.match(again.panel, /Black .* Rated 1300 .* 3\+2 .* Sicilian/);
  await again.keys("\r");
  assert.match(again.panel, /5\. Nc3 a6/);
});

Deno.test("the set-up takes the mouse and a paste, refuses nonsense, and survives bad settings", async () => {
  const window = await setup({
    playStrength: "level 99",
    playClock: "soon",
    playFrom: "1. Ke5",
    playSide: "red",
  });
  assert.match(window.panel, /White .* Rated 1340 .* 10\+5 .* Standard/);
  await window.click("Strength");
  await window.keys("depth 3\r");
  await window.act("another clock");
  await window.keys("0+0\r");
  assert.match(window.text, /A clock is minutes/);
  await window.keys(KEY.paste("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"));
  assert.match(window.text, /The game is over in that position/);
  await window.act("chess960 by number");
  await window.keys("0\r");
  await window.click("start the game");
  assert.match(window.text, /Playing Tabiya depth 3/);
  await window.act("copy the fen");
  assert.match(window.clipboard, /^bbqnnrkr\//);
});

Deno.test("typing a move on the set-up starts the game with it", async () => {
  const window = await setup();
  await window.exchange("d4");
  assert.match(window.panel, /1\. d4 \w+ .*Your move/);
});

Deno.test("the engine takes a moment, varies its openings, and repeats them for a seed", async () => {
  const replies = [];
  for (const seed of [1, 2, 3, 4, 5, 6, 1]) {
    const window = await open({ seed, choices: USUAL_CHOICES });
    await window.click("e2", "e4");
    await window.wait(300);
    assert.match(window.panel, /Thinking/);
    await window.wait(REPLY);
    replies.push(window.highlighted.match(/[a-h]\d/)[0]);
  }
  assert(
    new Set(replies).size > 1 && replies.every((move) => /^[c-g][56]$/.test(move)),
    `${replies}`,
  );
  assert.equal(replies[6], replies[0]);
});

Deno.test("the clocks wait for the first move, gain their increment, and are restored by a take-back", async () => {
  const window = await sitting(
    { control: { base: 180_000, increment: 2000 } },
    scripted(["e5", "Nc6", "d6"]),
  );
  await window.wait(60_000);
  assert.deepEqual(clocks(window), ["3:00", "3:00"]);
  await window.exchange("e4");
  await window.wait(30_000);
  const [black, white] = clocks(window);
  assert.match(`${black} ${white}`, /^3:0[01] 2:3[01]$/);
  await window.exchange("nf3");
  await window.keys(ctrl("u"));
  assert.deepEqual(clocks(window), [black, "3:02"]);

  await window.keys(`f4\r${ctrl("u")}`);
  await window.wait(10_000);
  assert.doesNotMatch(window.panel, /2\./, "a reply to a move that was taken back is dropped");
  assert.deepEqual(clocks(window), [black, "2:52"]);
});

Deno.test("a flag loses the game, but against a bare king it is a draw", async () => {
  const control = { base: 60_000, increment: 0 };
  for (
    const [fen, verdict] of [
      ["4k3/7p/8/8/8/8/P7/4K3 w - - 0 1", /You lost.*Black wins on time, 0-1/],
      ["4k3/8/8/8/8/8/P7/4K3 w - - 0 1", /Drawn.*Draw on time.*too little left to mate/],
    ]
  ) {
    const window = await sitting({ control, ...from(fen) }, scripted(["Kd7"]));
    await window.exchange("a4");
    await window.wait(60_000);
    assert.match(window.panel, verdict);
    assert.equal(clocks(window)[1], "0:00.0");
  }
});

Deno.test("a move entered while the engine thinks follows its reply, or says why it cannot", async () => {
  const window = await sitting({}, scripted(["e5", "Nc6", "d6"]));
  await window.keys("e4\rnf3\r");
  await window.wait(REPLY);
  await window.settle();
  await window.wait(REPLY);
  assert.match(window.panel, /2\. Nf3 Nc6/);
  await window.keys("bc4\r");
  await window.keys("e5\r");
  await window.wait(REPLY);
  assert.match(window.panel, /3\. Bc4 .*d6 .*Your move/);
  assert.match(window.rows.at(-2), /e5/);
  await window.keys("d3 a6\r");
  assert.match(window.text, /One move at a time/);
});

Deno.test("a promotion that the reply has made illegal is dropped", async () => {
  const window = await sitting(from("7r/P7/7k/8/8/8/8/4K3 w - - 0 1"), scripted(["Ra8"]));
  await window.keys("kd2\r");
  await window.click("a7", "a8");
  assert.match(window.text, /Promote to/);
  await window.wait(REPLY);
  await window.keys("\r");
  assert.match(window.panel, /Ra8 .*Your move/);
});

Deno.test("a hint shows the piece and then the move, and the mate ends the game", async () => {
  const window = await sitting(from("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"));
  await window.keys(ctrl("t"));
  assert.match(window.panel, /Look at the rook on a1/);
  await window.click("Ctrl-T");
  assert.match(window.panel, /Try Ra8#/);
  await window.drag("a1", "a8");
  assert.match(window.panel, /You won.*White wins by checkmate/);
});

Deno.test("a draw is declined when it is early or the engine is better, and else accepted", async () => {
  for (
    const [choices, answer] of [
      [from("r3k3/pppppppp/8/8/8/8/PPPPPPPP/R3K3 w - - 0 5"), /declines the draw/],
      [from("3qk3/8/8/8/8/8/P7/4K3 w - - 0 60"), /it likes its position/],
      [from("4k3/p7/8/8/8/8/8/3QK3 w - - 0 5"), /Draw by agreement/],
    ]
  ) {
    const window = await sitting(choices);
    await window.keys(`kf1\r${ctrl("p")}`);
    await window.wait(REPLY);
    assert.match(window.panel, answer);
  }
});

Deno.test("either side may claim a repetition, and the engine does unless it is better", async () => {
  const shuffle = () => ["Nf6", "Ng8", "Nf6", "Ng8", "Nf6"];
  const moves = ["nf3", "ng1", "nf3", "ng1"];
  const window = await sitting({}, scripted(shuffle()));
  await window.exchange(...moves);
  await window.click("claim draw");
  assert.match(window.panel, /Draw by threefold repetition/);
  for (const [cp, verdict] of [[-20, /Draw by threefold/], [200, /5\. Nf3 .*Nf6 .*Your move/]]) {
    const window = await sitting(
      { opponent: { engine: "", strength: { depth: 1 } } },
      scripted(shuffle(), cp),
    );
    await window.exchange(...moves, "nf3");
    assert.match(window.panel, verdict);
  }
});

Deno.test("earlier moves can be looked at while the game goes on", async () => {
  const window = await sitting({ control: undefined }, scripted(["e5", "Nc6", "a6"]));
  await window.exchange("e4");
  await window.keys(`nf3\r${KEY.left}`);
  await window.wait(REPLY);
  assert.equal(window.highlighted, "e5");
  await window.wheel("up", "Moves");
  assert.equal(window.highlighted, "e4");
  await window.click("Nf3");
  assert.equal(window.highlighted, "Nf3");
  await window.exchange("bb5");
  assert.equal(window.highlighted, "a6");
});

Deno.test("resigning asks, and then one key saves, reviews or rematches", async () => {
  const window = await sitting({}, scripted(["c5", "d4"]));
  await window.exchange("e4");
  await window.keys(ctrl("g") + KEY.escape);
  assert.match(window.panel, /Your move/);
  await window.keys(`${ctrl("g")}\r${ctrl("s")}${ctrl("s")}`);
  assert.match(window.text, /Saved in games.pgn/);
  await window.keys(ctrl("s"));
  const pgn = window.services.files["games.pgn"];
  assert.deepEqual({ ...parsePgn(pgn).tags }, {
    Event: "Casual game",
    Site: "Tabiya",
    Date: "2026.03.10",
    Round: "-",
    White: "You",
    Black: "Tabiya level 5",
    Result: "0-1",
    ECO: "B20",
    Opening: "Sicilian Defense",
    Termination: "normal",
    TerminationDetails: "resignation",
    TimeControl: "600+5",
  });
  assert.match(pgn, /1\. e4 \{ \[%clk 0:10:05\] \} 1\.\.\. c5 \{ \[%clk 0:10:0[34]/);

  await window.keys(ctrl("r"));
  const [{ screen, game }] = window.opened;
  assert.deepEqual([screen, game.result, game.mainline().length], ["review", "0-1", 2]);
  await window.keys(KEY.escape);
  await window.keys("\r");
  await window.wait(REPLY);
  assert.match(window.panel, /1\. d4 .*Your move/);
});

Deno.test("a later save replaces an earlier one, unless that has moves or an end of its own", async () => {
  const window = await sitting({ control: undefined }, scripted(["e5", "Nc6", "d6"]));
  const saved = async () => {
    await window.keys(ctrl("s"));
    return window.services.files["games.pgn"].match(/^1\. .*/gm);
  };
  await window.exchange("e4");
  await saved();
  await window.exchange("nf3");
  assert.deepEqual(await saved(), ["1. e4 e5 2. Nf3 Nc6 *"]);
  await window.keys(ctrl("u"));
  await window.exchange("f4");
  await saved();
  await window.keys(`${ctrl("g")}\r`);
  await saved();
  await window.keys(`:name\r${ctrl("u")}Ann\r`);
  assert.deepEqual(await saved(), ["1. e4 e5 2. Nf3 Nc6 *", "1. e4 e5 2. f4 d6 0-1"]);
  assert.match(window.services.files["games.pgn"], /"You"[^]*"Ann"/);
});

Deno.test("the engine is made to move now, in its search or in its pause", async () => {
  const analyse = ({ position }, _limits, { signal }) =>
    new Promise((resolve) => {
      const answer = { moves: [position.parseMove("e5")], score: { cp: 0 }, alternatives: [] };
      signal.addEventListener("abort", () => resolve(answer));
    });
  for (const services of [{ ...NO_BOOK, engine: () => ({ analyse }) }, scripted(["e5"])]) {
    const window = await sitting({}, services);
    await window.press("e4\r");
    assert.match(window.panel, /Thinking.*Ctrl-X/);
    await window.keys(ctrl("x"));
    assert.match(window.panel, /1\. e4 e5 .*Your move/);
    await window.wait(REPLY);
    assert.match(window.panel, /1\. e4 e5 .*Your move/);
  }
});

Deno.test("the clocks stand while the game is studied, and the engine then goes on", async () => {
  const window = await sitting({}, scripted(["e5", "e5"]));
  await window.keys(`e4\r`);
  await window.keys(ctrl("d"));
  await window.wait(3_600_000);
  await window.keys(KEY.escape);
  await window.wait(REPLY);
  assert.match(window.panel, /e4 e5 .*The clocks stand until you move/);
});

Deno.test("leaving an unsaved game asks, and a save that fails leaves nothing", async () => {
  const save = () => Promise.reject(new ChessError("file-error", "the disk is full"));
  const window = await sitting({}, { save });
  await window.exchange("e4");
  await window.keys(KEY.escape);
  await window.keys("save\r");
  assert.match(window.text, /the disk is full/);
  assert(!window.hasQuit);
  await window.keys(KEY.escape);
  await window.keys("discard\r");
  assert(window.hasQuit);
  assert.equal(window.services.kept.size, 0);
});

Deno.test("the clocks stand while the program is suspended", async () => {
  const window = await sitting();
  await window.exchange("e4");
  const before = clocks(window);
  window.shell.suspend();
  await window.wait(3_600_000);
  assert.deepEqual(clocks(window), before);
  assert.match(window.panel, /The clocks stand until you move/);
});

Deno.test("a game that is cut off is offered again, with its side, opponent and clocks", async () => {
  const window = await sitting(
    { side: "black", opponent: { engine: "", strength: { depth: 2 } } },
    scripted(["e4", "Nf3", "d4"]),
  );
  await window.wait(REPLY);
  await window.exchange("c5");
  await window.keys(ctrl("s"));
  await window.wait(100_000);
  await window.keys("d6\r");
  const before = clocks(window);
  window.shell.rescue();

  const [[id, pgn]] = window.services.kept;
  const again = await open(
    { choices: undefined, adjourned: [{ id, game: parseAdjourned(pgn) }] },
    { ...scripted(["d4"]), adjourned: window.services.adjourned, save: window.services.save },
  );
  assert.match(again.text, /Go on with Tabiya depth 2 – You/);
  await again.keys("\r");
  assert.deepEqual(clocks(again), before);
  await again.wait(REPLY);
  await again.keys(ctrl("s"));
  assert.match(again.panel, /3\. d4 .*Your move/);
  const file = window.services.files["games.pgn"];
  assert.deepEqual(file.match(/\[Event|\[Play|d4/g), ["[Event", "d4"], "the earlier save has gone");
  const late = await open({ choices: undefined, adjourned: [{ id, game: parseAdjourned(pgn) }] });
  await late.keys("\r");
  assert.match(late.text, /New game[^]*Another window has taken/);
  assert.throws(
    () => parseAdjourned(pgn.replace('PlayVersion "2"', 'PlayVersion "3"')),
    ChessError,
  );
});

Deno.test("an engine that dies or cheats ends nothing, and its words are only text", async () => {
  const died = new ChessError("engine-error", "it died \x1b[2J\x1b]0;x\x07");
  const cheated = new ChessError("engine-error", "it played e1e8", { move: "e1e8" });
  const opponent = { engine: "cheat", strength: { level: 20 } };
  const window = await sitting({ opponent }, {
    ...scripted([died, "e5", cheated]),
    startEngine: () => Promise.resolve("Cheat \x1b[31m1"),
  });
  await window.exchange("e4");
  assert.match(window.text, /Playing Cheat .\[31m1[^]*The engine has failed[^]*it died .\[2J/);
  await window.wait(3_600_000);
  await window.keys("try\r");
  await window.wait(REPLY);
  await window.exchange("nf3");
  await window.keys(KEY.escape);
  await window.keys("\rclaim\r");
  assert.match(window.panel, /White wins by an illegal move, 1-0\. Black forfeits: it played e1e8/);
});

Deno.test("a given game and a paste are played on from where they stand, by the side to move", async () => {
  const game = parsePgn(
    '[White "A \x1b[2J"]\n1. e4 {[%clk 0:00:01] \x1b[2J} e5 (1... c5 2. Nf3 d6) 2. f4 1-0',
  ).goTo([0, 1, 0]);
  const window = await open({ choices: undefined, game });
  assert.match(window.panel, /1\. e4 c5 2\. Nf3 ─ Your move/);
  assert.deepEqual(clocks(window), ["10:00", "10:00"]);
  await window.exchange("d6");
  await window.keys(KEY.paste("4k3/8/8/8/8/8/P7/4K3 w - - 0 40"));
  await window.keys("discard\r");
  await window.keys(KEY.paste("a4"));
  assert.match(window.panel, /40\. a4 .*Thinking/);
});

Deno.test("a large window has large clocks, and the smallest still shows the moves", async () => {
  const window = await open({}, {}, { columns: 160, rows: 50 });
  assert.match(window.panel, /▄█ █▀█ ▄ █▀█ █▀█/);
  await window.resize(60, 18);
  assert.match(window.panel, /9\. h3 h6 .*resign/);
});

Deno.test("the default opponent has the user's rating, and follows it until another is chosen", async () => {
  const window = await setup();
  await window.exchange("e4");
  assert.match(window.text, /Playing Tabiya rated 1340/);
  assert.equal(window.settings.playStrength, "");
  await window.act("copy the pgn");
  assert.match(window.clipboard, /\[BlackElo "1340"\]/);
  assert.doesNotMatch(window.clipboard, /WhiteElo/);

  const other = await setup();
  await other.act("another rating");
  await other.keys("3000\r");
  assert.match(other.text, /A rating is from 800 to 2400/);
  await other.act("an outside engine");
  await other.keys("stockfish\r");
  assert.match(other.panel, /stockfish .* Level 20/);
});

Deno.test("a rated opponent plays on out of its book, the same for a seed", async () => {
  const games = [];
  for (let run = 0; run < 2; run++) {
    const window = await sitting({ opponent: { engine: "", strength: { rating: 900 } } }, NO_BOOK);
    await window.exchange("a3", "h3");
    games.push(window.panel.match(/1\. a3 .* 2\. h3 \S+/)[0]);
    assert.match(window.panel, /Your move/);
  }
  assert.equal(games[0], games[1]);
});

Deno.test("the opponent keeps to the repertoire, and says where it ends or is left", async () => {
  const replies = new Set();
  for (let seed = 1; seed <= 8; seed++) {
    const window = await open({ seed, choices: RATED_CHOICES });
    await window.exchange("e4");
    assert.match(window.panel, /In your repertoire/);
    replies.add(window.panel.match(/1\. e4 (\w+)/)[1]);
  }
  assert.deepEqual([...replies].sort(), ["a6", "h6"]);

  const start = givenStart(parsePgn("1. e4 a6"));
  const window = await open({ choices: { ...RATED_CHOICES, start } });
  await window.exchange("Nf3");
  assert.match(window.panel, /2\. Nf3 leaves your repertoire, which has 2\. d4\./);
  await window.keys(ctrl("u"));
  await window.exchange("d4", "c4");
  assert.match(window.panel, /2\. d4 h6 .*line has ended/);
  await window.exchange("Qc2");
  assert.match(window.panel, /Out of your repertoire/);
});

Deno.test("the set-up remembers the repertoire, and one that cannot be read stops no game", async () => {
  const repertoire = () => Promise.reject(new ChessError("file-error", "open.pgn is gone"));
  const window = await open({ choices: undefined }, { repertoire });
  await window.click("Keeps to");
  await window.keys("open\r");
  await window.keys("\r");
  assert.equal(window.settings.playRepertoire, "open");
  assert.match(window.text, /without your repertoire: open\.pgn is gone/);
  await window.exchange("e4");
  assert.match(window.panel, /1\. e4 \w+ .*Your move/);
});

Deno.test("a game from another screen seats the person on their side, whoever is to move", async () => {
  const window = await open({ choices: undefined, game: parsePgn("1. e4"), side: "white" });
  await window.wait(REPLY);
  assert.match(window.panel, /1\. e4 \w+ .*Your move/);
  await window.act("copy the pgn");
  assert.match(window.clipboard, /\[White "You"\]/);
});

Deno.test("swapping sides hands the move over, with the names and the rating", async () => {
  const window = await open({ choices: RATED_CHOICES });
  await window.exchange("e4");
  await window.keys(ctrl("w"));
  assert.match(window.text, /no lines for Black/);
  await window.wait(REPLY);
  assert.match(window.panel, /2\. \w+ .*Your move/);
  window.shell.rescue();
  const [pgn] = window.services.kept.values();
  assert.match(pgn, /White "Tabiya rated 1340"[^]*Black "You"[^]*WhiteElo "1340"/);
  assert.doesNotMatch(pgn, /BlackElo/);
  assert.equal(parseAdjourned(pgn).humanGame.side, "black");

  // A swap while it thinks drops its reply.
  const hasty = await open({ choices: RATED_CHOICES });
  await hasty.keys("e4\r");
  await hasty.keys(ctrl("w"));
  await hasty.wait(REPLY);
  await hasty.act("copy the fen");
  assert.match(hasty.clipboard, / b KQkq /);
});
