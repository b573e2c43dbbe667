import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { EngineHandle } from "../../lib/app/engines.ts";
import { runMatch } from "../../lib/app/match/run.ts";
import { Position } from "../../lib/rules/position.ts";

const SCRIPT = fileURLToPath(new URL("../uci/fake_engine.ts", import.meta.url));
const command = (manner) => `"${Deno.execPath()}" run --no-config -A "${SCRIPT}" ${manner}`;
const START = Position.initial();

Deno.test("an engine that dies between games is replaced, but in a match it forfeits", async () => {
  await using engine = new EngineHandle({ command: command("fickle") });
  const first = await engine.start();
  await engine.analyse(START, { movetime: 1 });
  await engine.reset();
  assert.notEqual(await engine.start(), first);

  const warnings = [];
  const onFault = ({ message }) => warnings.push(message);
  const job = { games: 2, seed: 1, threads: 1, maxPlies: 2, onFault };
  await runMatch([`uci:${command("fickle")},movetime=1,name=Fickle`, "random"], job);
  assert.deepEqual(warnings.filter((text) => /^game/.test(text)).map((text) => text.slice(0, 6)), [
    "game 2",
  ]);
});

Deno.test("a match's next game does not wait for an engine that is still searching", async () => {
  await using engine = new EngineHandle({ command: command("stuck"), timeout: 3_600_000 });
  const first = await engine.start();
  await engine.analyse(START, { depth: 1 });
  const abandoned = assert.rejects(engine.analyse(START, { depth: 1 }));
  await engine.resetForMatch();
  await abandoned;
  assert.notEqual(await engine.start(), first);
  assert.equal((await engine.analyse(START, { depth: 1 })).moves.length, 1);
});
