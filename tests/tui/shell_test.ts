import assert from "node:assert/strict";
import { ChessError, Game, Position } from "../../mod.ts";
import { withEffects } from "../../tui/screens/screen.ts";
import { EMPTY_ENTRY, enterMove } from "../../tui/screens/shared/move_entry.ts";
import { sceneFrame } from "../../tui/screens/shared/scene.ts";
import { KEY, Window } from "./window.ts";

/** A board that takes moves and lists them, with whatever actions a test needs. */
function boardScreen({ fen = undefined, actions = [], orientation = "white", ...rest } = {}) {
  const game = Game.start(fen ? Position.fromFen(fen) : undefined);
  return {
    start: () => ({ state: { game, entry: EMPTY_ENTRY, note: "" } }),
    update(state, event) {
      const { entry, moves = [] } =
        enterMove(state.entry, event, state.game.position, orientation) ?? {};
      return entry && { state: { ...state, entry, game: state.game.graft(moves) } };
    },
    actions: () => actions,
    view: ({ game, entry, note }, context) =>
      sceneFrame({
        title: [{ text: `<${game.mainline().map(({ san }) => san).join(" ")}>` }],
        position: game.position,
        orientation,
        panel: () => [[{ text: note }, { text: "|" }]],
        prompt: entry,
      }, context),
    ...rest,
  };
}

const noting = (note) => (state) => ({ state: { ...state, note } });
const played = (window) => /<(.*)>/.exec(window.rows[0])[1];

Deno.test("a move is typed in any case, completed, pointed at, clicked or dragged", async () => {
  const window = await Window.open(boardScreen());
  await window.press("e2e4\rE5\rnf");
  assert.match(window.text, /> nf +Nf3/);
  await window.press("\t\r");
  await window.click("b8", "c6");
  await window.drag("f1", "c4");
  await window.press(` ${KEY.up}${KEY.right} ${KEY.left}${KEY.down}\r${KEY.escape}`);
  await window.click("d2", "e1", "h1");
  assert.equal(played(window), "e4 e5 Nf3 Nc6 Bc4 Be7 O-O");
});

Deno.test("the cursor follows the arrows when the board is flipped", async () => {
  const window = await Window.open(boardScreen({ orientation: "black" }));
  await window.press(` ${KEY.right} ${KEY.down}${KEY.down} `);
  assert.equal(played(window), "d4");
});

Deno.test("a refused move says why, however it was made, and Esc clears before it quits", async () => {
  const window = await Window.open(boardScreen({ fen: "4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1" }));
  await window.click("e2", "c3");
  assert.match(window.text, /pinned by the rook on e7/);
  await window.press("nc3\r");
  assert.match(window.text, /pinned by the rook on e7/);
  await window.press(KEY.escape);
  assert.deepEqual([window.hasQuit, /pinned/.test(window.text)], [false, false]);
  await window.press(KEY.escape);
  assert(window.hasQuit);
});

Deno.test("a promotion is chosen by letter, arrows or mouse", async () => {
  const window = await Window.open(boardScreen({ fen: "8/PPP4k/8/8/8/8/8/K7 w - - 0 1" }));
  await window.press("a8\rnKg7\r");
  await window.click("b7", "b8");
  await window.press(`${KEY.right}\rKh7\r`);
  await window.drag("c7", "c8");
  await window.click("bishop");
  assert.equal(played(window), "a8=N Kg7 b8=R Kh7 c8=B");
});

Deno.test("one list of actions serves their keys, the foot, the search and the help", async () => {
  const actions = [
    { title: "Wave", key: "ctrl+w", label: "wave", run: noting("waved") },
    { title: "Nod", run: noting("nodded") },
  ];
  const window = await Window.open(boardScreen({ actions }));
  assert.match(window.rows.at(-1), /Ctrl-W wave +: actions +\? keys +Esc quit/);
  const steps = [
    () => window.press(KEY.ctrl("w")),
    () => window.act("nod"),
    () => window.click("Ctrl-W"),
  ];
  for (const [index, step] of steps.entries()) {
    await step();
    assert.match(window.text, index === 1 ? /nodded/ : /waved/);
  }
  await window.press("?");
  assert.match(window.text, /Wave +Ctrl-W/);
  await window.press(KEY.escape);
  await window.press(":theme\r");
  await window.click("slate");
  assert.deepEqual(window.settings, { theme: "slate" });
});

Deno.test("a question edits a line, and wide or hostile text keeps its columns", async () => {
  const ask = withEffects({ kind: "question", title: "Note", initial: "定石 x", onAnswer: noting });
  const window = await Window.open(boardScreen({ actions: [{ title: "Ask", run: ask }] }));
  await window.act("ask");
  await window.press(`${KEY.backspace}${KEY.home}${KEY.right}e\u0301${KEY.paste("\x1b[2J")}\r`);
  const line = window.terminal.buffer.active.getLine(1);
  const columnOf = (text) =>
    [...Array(80).keys()].find((at) => line.getCell(at).getChars() === text);
  assert.match(window.text, /定e\u0301 \[2J石 \|/);
  assert.equal(columnOf("|") - columnOf("定"), 10);
});

Deno.test("only the cells that changed are drawn, and ASCII is ASCII", async () => {
  const window = await Window.open(boardScreen());
  await window.press("z");
  await window.press("z");
  assert(window.output.length < 50, JSON.stringify(window.output));
  await window.press("");
  assert.equal(window.output, "");
  await window.act("pieces\rletters");
  await window.press(`${KEY.escape}?`);
  assert.match(window.text, /^[ -~\n]+$/);
});

Deno.test("a window that is too small says so, and takes no keys", async () => {
  const window = await Window.open(boardScreen());
  await window.resize(30, 8);
  await window.press("e4\r");
  assert.match(window.text, /too small: 30×8/);
  await window.resize(200, 60);
  assert.equal(played(window), "");
});

Deno.test("a task's refusal is a notice, an overtaken task is not heard, and timers keep time", async () => {
  const sends = [];
  const task = (run) => withEffects({ kind: "task", key: "work", run });
  const window = await Window.open(boardScreen({
    actions: [
      { title: "Work", run: task((send) => void sends.push(send)) },
      { title: "Fail", run: task(() => Promise.reject(new ChessError("file-error", "disk full"))) },
      { title: "Bug", run: task(() => Promise.reject(new TypeError("bug"))) },
      {
        title: "Time",
        run: withEffects({ kind: "timer", key: "bell", ms: 500, run: noting("rang") }),
      },
    ],
  }));
  await window.press(":work\r:work\r");
  sends[1](noting("second"));
  sends[0](noting("first"));
  await window.act("time");
  await window.wait(499);
  assert.match(window.text, /second/);
  await window.wait(1);
  await window.act("fail");
  assert.match(window.text, /rang[^]*disk full/);
  await assert.rejects(window.act("bug"), TypeError);
});

Deno.test("a screen opens another, which gets what is typed meanwhile, and is resumed after it", async () => {
  const rescued = [];
  const rescue = ({ game }) => rescued.push(game.ply);
  const actions = [{
    title: "Open",
    run: withEffects({ kind: "open", destination: { screen: "play" } }),
  }];
  const first = boardScreen({ actions, resume: noting("resumed"), rescue });
  const window = await Window.open(first, { open: () => boardScreen({ rescue }) });
  await window.press(":open\rd4\r");
  assert.equal(played(window), "d4");
  await window.press(KEY.escape);
  assert.match(window.text, /resumed/);
  await window.press(":open\rd4\r");
  window.shell.rescue();
  assert.deepEqual(rescued.sort(), [0, 1]);
});

Deno.test("a task that is stopped by its screen's closing is no crash", async () => {
  const run = (_send, signal) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const actions = [{ title: "Read", run: withEffects({ kind: "task", run }) }];
  const window = await Window.open(boardScreen({ actions }));
  await window.act("read");
  await window.press(KEY.escape);
  assert(window.hasQuit);
});

Deno.test("an action's refusal, or that of a screen as it starts, is a notice", async () => {
  const refusing = (message) => () => {
    throw new ChessError("invalid-argument", message);
  };
  const actions = [
    { title: "Refuse", run: refusing("not now") },
    { title: "Open", run: withEffects({ kind: "open", destination: { screen: "play" } }) },
  ];
  const open = () => boardScreen({ start: refusing("no start") });
  const window = await Window.open(boardScreen({ actions }), { open });
  await window.act("refuse");
  assert.match(window.text, /not now/);
  await window.act("open");
  assert.match(window.text, /no start/);
  await window.press("e4\r");
  assert.equal(played(window), "e4");
});

Deno.test("a screen that cannot be rescued does not keep the others from it", async () => {
  const rescued = [];
  const actions = [{
    title: "Open",
    run: withEffects({ kind: "open", destination: { screen: "play" } }),
  }];
  const failing = (name) =>
    boardScreen({ actions, rescue: () => (rescued.push(name), assert.fail(name)) });
  const window = await Window.open(failing("below"), { open: () => failing("above") });
  await window.act("open");
  assert.throws(() => window.shell.rescue());
  assert.deepEqual(rescued.sort(), ["above", "below"]);
});
