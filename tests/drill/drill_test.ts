import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import { cardIds } from "../../lib/drill/card.ts";
import { Drill, Repertoire } from "../../lib/repertoire/mod.ts";
import { Game, parsePgn, Position } from "../../mod.ts";
import { asked, course, grades, kinds, knowing, lineOf, playOut, start, TODAY } from "./support.ts";

const SPANISH =
  "1. e4 e5 2. Nf3 Nc6 (2... d6 3. d4) 3. Bb5 {Pressure.} a6 (3... Nf6 4. O-O) 4. Ba4";
const BB5 = "e4 e5 Nf3 Nc6 Bb5";

Deno.test("a new line is shown move by move, and then tested", () => {
  const first = Drill.start([course("1. e4 e5 2. Nf3")]);
  assert.deepEqual(kinds(first), ["line", "new"]);
  const log = [];
  const questions = playOut(first, asked, (step) => log.push(...grades(step)));
  assert.deepEqual(questions, ["e4", "e4 e5 Nf3", "e4", "e4 e5 Nf3"]);
  assert.deepEqual(log, ["e4 shown", "Nf3 shown", "e4 good", "Nf3 good"]);
});

Deno.test("it plays through to the due move, pauses, and backs up to the nearest due branch", () => {
  const due = { [`${BB5} a6 Ba4`]: "2026-03-01", "e4 e5 Nf3 d6 d4": "2026-03-02" };
  let drill = start(SPANISH, { ...due, [`${BB5} Nf6 O-O`]: TODAY });
  assert.equal(lineOf(drill), `${BB5} a6`);
  drill = drill.play("Ba4");
  assert.equal(drill.status, "paused");
  drill = drill.next();
  assert.equal(drill.events[0].game.node.san, "Bb5");
  assert.equal(lineOf(drill), `${BB5} Nf6`);
  drill = drill.play("e1g1").next();
  assert.equal(drill.events[0].game.node.san, "Nf3");
  assert.equal(drill.play("d4").next().status, "finished");
});

Deno.test("a wrong move is one lapse, a retry, the answer by hand, and the position again later", () => {
  let drill = start(SPANISH, { [BB5]: TODAY, [`${BB5} a6 Ba4`]: TODAY }).play("Bc4");
  assert.deepEqual([kinds(drill), grades(drill)], [["wrong"], ["Bb5 again"]]);
  drill = drill.play("d4");
  assert.deepEqual([kinds(drill), grades(drill)], [["wrong", "hint"], ["Bb5 again practice"]]);
  assert.equal(drill.events[1].hint.move.san, "Bb5");
  assert.equal(lineOf(drill), "e4 e5 Nf3 Nc6");
  drill = drill.play("Bb5");
  assert.deepEqual(grades(drill), ["Bb5 hard practice"]);
  assert.deepEqual(playOut(drill), [`${BB5} a6 Ba4`, BB5]);
  assert.equal(drill.tally.again, 1);
});

Deno.test("a typing slip, an illegal move or an ambiguous one costs nothing", () => {
  const drill = start("1. Nf3 d5 2. d4 e6 3. Nbd2", { "Nf3 d5 d4 e6 Nbd2": TODAY });
  for (const text of ["", "Nbd", "Ke3", "Nd2", "\x1b[2J"]) {
    const refused = drill.play(text);
    assert.deepEqual([kinds(refused), grades(refused)], [["refused"], []], text);
    assert.deepEqual(grades(refused.play("nbd2")), ["Nbd2 good"]);
  }
});

Deno.test("hints come in steps, and the square or the answer is a miss", () => {
  const steps = [];
  for (let drill = start(SPANISH, { [BB5]: TODAY }); steps.length < 5;) {
    drill = drill.hint();
    steps.push([drill.events[0].hint.step, ...grades(drill), ...grades(drill.play("Bb5"))]);
  }
  assert.deepEqual(steps, [
    ["comment", "Bb5 hard"],
    ["piece", "Bb5 hard"],
    ["square", "Bb5 again", "Bb5 hard practice"],
    ["answer", "Bb5 hard practice"],
    ["answer", "Bb5 hard practice"],
  ]);
  const wordless = start("1. e4 {[%cal Ge2e4]}", { e4: TODAY }).hint();
  assert.deepEqual(wordless.events[0].hint, { step: "piece", role: "pawn", from: "e2" });
});

Deno.test("another prepared move is credited, and the due one is still asked", () => {
  const drill = start("1. e4 (1. d4) (1. c4)", { d4: TODAY, c4: undefined }, { newMoves: 0 });
  assert.deepEqual([kinds(drill.play("e4")), grades(drill.play("e4"))], [["other"], ["e4 good"]]);
  assert.deepEqual(grades(drill.play("c4")), ["c4 good practice"]);
  assert.deepEqual(grades(drill.play("e4").play("d4")), ["d4 good"]);

  const both = start("1. e4 (1. d4 d5 2. c4)", { e4: TODAY, d4: TODAY, "d4 d5 c4": TODAY });
  assert.deepEqual(playOut(both.play("d4")), ["d4 d5 c4", "e4"]);

  const [open, closed] = [course("1. e4"), course("1. d4")];
  const two = Drill.start([open, closed], { schedule: knowing(open, { e4: TODAY }) });
  assert.deepEqual(kinds(two.play("d4")), ["other"]);
});

Deno.test("one's own marked move is never asked, and the answer to the opponent's is", () => {
  const pgn = "1. e4 e5 (1... f6? 2. d4) 2. Nf3 (2. Qh5?! {Too early.} Nc6 3. Bc4) (2. Ke2??)";
  const questions = new Set(playOut(Drill.start([course(pgn)])));
  assert.deepEqual([...questions].sort(), ["e4", "e4 e5 Nf3", "e4 f6 d4"]);
  const [warned] = start(pgn, { "e4 e5 Nf3": TODAY }).play("Qh5").events;
  assert.deepEqual(warned, { kind: "wrong", san: "Qh5", comments: ["Too early."] });
});

Deno.test("castling, en passant and underpromotion are taken in any notation", () => {
  const pgn =
    '[FEN "4k3/1P1p4/8/4P3/8/8/8/R3K3 b Q - 0 1"] 1... d5 2. exd6 Kd7 3. b8=N+ Ke6 4. O-O-O';
  for (const moves of [["exd6", "b8=N", "O-O-O"], ["e5d6", "b7b8n", "e1a1"]]) {
    const taught = moves.reduce((drill, move) => drill.play(move), Drill.start([course(pgn)]));
    assert.equal(taught.tally.shown, 3);
    const promoting = taught.next().play(moves[0]);
    assert.deepEqual(kinds(promoting.play("b8")), ["refused"]);
    assert.deepEqual(grades(promoting.play("b8=Q")), ["b8=N+ again"]);
  }
});

Deno.test("a transposed position is one card, and a cycle ends", () => {
  const pgn = "1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nc3) 2. c4 e6 3. Nc3";
  assert.equal(Drill.start([course(pgn)]).remaining, 4);
  for (const mode of ["due", "lines", "cram"]) {
    const cycle = Drill.start([course("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 (3... d5 4. d4)")], {
      mode,
    });
    assert.equal(new Set(playOut(cycle).map((line) => line.split(" ").at(-1))).size, 3);
  }
});

Deno.test("replies go by what is most overdue, then by weight, and a seed repeats them", () => {
  const pgn = "1. e4 e5 (1... c5 2. c3) (1... a6 2. d4) 2. Nf3";
  const due = { "e4 e5 Nf3": TODAY, "e4 c5 c3": TODAY, "e4 a6 d4": TODAY };
  const book = {
    moves: (position) =>
      [["c5", 3], ["e5", 1]].map(([san, weight]) => ({ move: position.parseMove(san), weight })),
  };
  const replies = (due) =>
    Array.from({ length: 400 }, (_, seed) => start(pgn, due, { seed, book }).game.node.san);
  const weighed = replies(due);
  const count = (san) => weighed.filter((reply) => reply === san).length;
  assert(count("c5") > 270 && count("e5") > 70 && count("a6") < 12, `${count("c5")}`);
  assert.deepEqual(replies(due), weighed);
  assert.deepEqual([...new Set(replies({ ...due, "e4 a6 d4": "2026-03-09" }))], ["a6"]);
});

Deno.test("whole lines ask every move from the first to the last; cram asks all and schedules none", () => {
  const whole = playOut(start(SPANISH, { [`${BB5} Nf6 O-O`]: TODAY }, { mode: "lines" }));
  assert.deepEqual(whole, ["e4", "e4 e5 Nf3", BB5, `${BB5} Nf6 O-O`]);
  const beyond = start(SPANISH, { [BB5]: TODAY, [`${BB5} Nf6 O-O`]: undefined }, {
    mode: "lines",
    newMoves: 0,
  });
  assert.equal(playOut(beyond).at(-1), `${BB5} a6 Ba4`);
  assert.equal(new Set(playOut(start(SPANISH, {}, { mode: "lines" }))).size, 6);

  assert.equal(start(SPANISH).status, "finished");
  const log = [];
  playOut(start(SPANISH, {}, { mode: "cram" }), asked, (step) => log.push(...step.answers));
  assert.deepEqual(log.map(({ practice }) => practice), Array(6).fill(true));
});

Deno.test("the cap counts what was learned earlier today, and courses take turns under it", () => {
  const mine = course(SPANISH);
  const cards = new Map([["elsewhere", { learned: TODAY, due: "2026-03-11" }]]);
  const capped = Drill.start([mine], { schedule: { today: TODAY, cards }, newMoves: 3 });
  assert.deepEqual(new Set(playOut(capped)), new Set(["e4", "e4 e5 Nf3"]));

  const wide = course("1. e4 e5 (1... c5 2. c3) (1... e6 2. d4) (1... c6 2. d4) 2. Nf3");
  const questions = playOut(Drill.start([wide, course("1. d4 d5", "black")], { newMoves: 3 }));
  assert(questions.includes("d4 d5"));
});

Deno.test("what another drill has learned meanwhile counts against the cap", () => {
  const drill = Drill.start([course(SPANISH)], { newMoves: 4 });
  const taughtBeside = (count) => {
    const cards = new Map(Array.from({ length: count }, (_, id) => [`${id}`, { learned: TODAY }]));
    return new Set(playOut(drill.recount({ today: TODAY, cards }))).size;
  };
  assert.deepEqual([0, 2, 4, 9].map(taughtBeside), [4, 2, 1, 1]);
});

Deno.test("a step changes no earlier drill, and one that does not fit does nothing", () => {
  const drill = start(SPANISH, { [BB5]: TODAY });
  const paused = drill.play("Bb5");
  assert.deepEqual(grades(drill.play("Bb5")), ["Bb5 good"]);
  for (const idle of [drill.next(), paused.hint(), paused.play("a3"), paused.next().next()]) {
    assert.deepEqual([idle.events, idle.answers], [[], []]);
  }
  assert.throws(() => start(SPANISH, {}, { mode: "all" }), { code: "invalid-argument" });
});

Deno.test("in any tangle of cycles, a learner who errs at random is shown, then asked, every card", () => {
  const corner = Position.fromFen("kr6/pp6/8/8/8/8/PP6/KR6 w - - 0 1");
  for (let seed = 0; seed < 60; seed++) {
    const chance = new Rng(seed);
    const games = Array.from({ length: 4 }, () => {
      let game = Game.start(corner);
      while (game.ply < 9 && !game.position.isCheckmate()) {
        const shuffles = game.position.moves().filter(({ to }) => /[bc][18]/.test(to));
        game = game.graft([chance.pick(shuffles.length > 0 ? shuffles : game.position.moves())]);
      }
      return game;
    });
    const color = chance.pick(["white", "black"]);
    const courses = [{ name: "", repertoire: Repertoire.fromGames(games, { color }) }];
    const history = new Map();
    playOut(
      Drill.start(courses, { seed, newMoves: 99, mode: chance.pick(["due", "lines"]) }),
      (drill) => chance.next() < 0.3 ? chance.pick(drill.game.position.moves()) : asked(drill),
      ({ answers }) =>
        answers.filter(({ practice }) => !practice).forEach(({ card: { id }, grade }) =>
          history.set(id, [...history.get(id) ?? [], grade])
        ),
    );
    assert.equal(history.size, cardIds(courses).size);
    for (const log of history.values()) assert.match(log.join(), /^shown,(good,|again,)*good$/);
  }
});

Deno.test("a drill from a given line starts there", () => {
  const from = parsePgn(BB5);
  const repertoire = Repertoire.fromGames([parsePgn(SPANISH)], { color: "white", from });
  const questions = new Set(playOut(Drill.start([{ name: "", repertoire }])));
  assert.deepEqual([...questions].sort(), [`${BB5} Nf6 O-O`, `${BB5} a6 Ba4`]);
});

Deno.test("no comment that comes with a question, a hint or a warning holds the answer", () => {
  const pgn = "1. e4 e5 {Nf3! or Nf3, not Nf3-e5. [%cal Gg1f3,Re5d4] [%csl Gf3]} " +
    "2. Nf3 {Nf3 attacks.} (2. Qh5? {Prefer Nf3.})";
  const drill = start(pgn, { "e4 e5 Nf3": TODAY });
  assert.deepEqual(drill.events.at(-1).comments, ["___! or ___, not Nf3-e5. [%cal Re5d4]"]);
  assert.deepEqual(drill.hint().events[0].hint.comments, ["___ attacks."]);
  assert.deepEqual(drill.play("Qh5").events[0].comments, ["Prefer ___."]);
  assert.deepEqual(drill.play("Nf3").events[0].comments, ["Nf3 attacks."]);
});

Deno.test("another prepared move is credited once a question, to its own repertoire", () => {
  const [king, queen] = [course("1. e4", "white", "king"), course("1. d4", "white", "queen")];
  const cards = new Map([...knowing(king, { e4: TODAY }).cards, ...knowing(queen).cards]);
  const once = Drill.start([king, queen], { schedule: { today: TODAY, cards } }).play("d4");
  assert.deepEqual([grades(once), once.answers[0].card.source], [["d4 good"], "queen"]);
  assert.deepEqual(grades(once.play("d4")), ["d4 good practice"]);
  assert.equal(once.play("d4").tally.good, 1);
});
