import assert from "node:assert/strict";
import { disabledIf } from "../../tui/screens/screen.ts";
import { parseSettings } from "../../tui/screens/settings.ts";
import { buttonLines } from "../../tui/screens/shared/panel.ts";
import { readBindings } from "../../tui/screens/shell/bindings.ts";
import { KEY, Window } from "./window.ts";

const action = (title, key) => ({
  title,
  key,
  label: title.toLowerCase(),
  run: (state) => ({
    state: `${state}${title[0]}`,
    effects: title === "Tell" ? [{ kind: "notice", text: "Ctrl-P promotes." }] : [],
  }),
});
const ACTIONS = [action("Promote", "ctrl+p"), action("Engine", "ctrl+e"), action("Tell", "ctrl+t")];

/** Shows the initials of the actions that have run. */
function open(keys = {}, actions = ACTIONS) {
  const button = buttonLines([{ key: "ctrl+e", label: "button" }], 40);
  return Window.open({
    start: () => ({ state: "" }),
    update: () => undefined,
    actions: () => actions,
    view: (state) => ({ lines: [[{ text: `<${state}>` }], ...button] }),
  }, { settings: parseSettings({ keys }) });
}

Deno.test("a rebound key runs its action, and shows wherever the usual one did", async () => {
  const window = await open({ "Ctrl-P": "Alt-P", "ctrl+e": " f5 " });
  assert.match(window.rows.at(-1), /Alt-P promote +F5 engine +Ctrl-T tell/);
  assert.match(window.rows[1], /F5 +button/);
  await window.press(`\x1bp\x1b[15~${KEY.ctrl("t")}`);
  assert.equal(window.rows[0], "<PET>");
  assert.match(window.rows.at(-1), /Alt-P promotes/);
  for (const list of ":?") {
    await window.press(list);
    assert.match(window.text, /Promote +Alt-P[^]*Engine +F5/);
    await window.press(KEY.escape);
  }
});

Deno.test("two keys can change places, for the keyboard and not for the mouse", async () => {
  const window = await open({ "Ctrl-P": "Ctrl-E", "Ctrl-E": "Ctrl-P" });
  await window.press(KEY.ctrl("e") + KEY.ctrl("p"));
  await window.click("promote", "button");
  assert.equal(window.rows[0], "<PEPE>");
});

Deno.test("a bad binding is named and left out, and the others hold", () => {
  for (
    const [bad, message] of [
      [{ "Ctrl-E": "x" }, /Ctrl-E cannot become "x": choose Alt/],
      [{ "Ctrl-E": "Ctrl-C" }, /cannot become "Ctrl-C"/],
      [{ "Ctrl-E": "Enter" }, /cannot become "Enter"/],
      [{ "Ctrl-E": null }, /cannot become "null"/],
      [{ "Ctrl-E": "" }, /cannot become/],
      [{ "Ctrl-E": "alt+p" }, /Ctrl-E cannot become Alt-P, which stands for Ctrl-P/],
      [{ "Ctrl-E": "Ctrl-S" }, /Ctrl-E cannot become Ctrl-S, which the screens use/],
      [{ "Ctrl-E": "Ctrl-G", "Ctrl-G": "Ctrl-S" }, /Ctrl-E cannot become Ctrl-G/],
      [{ Esc: "F1" }, /"Esc" is no key that can be rebound/],
      [{ constructor: "F1" }, /"constructor" is no key/],
    ]
  ) {
    const { bindings, faults } = readBindings({ "Ctrl-P": "Option P", ...bad });
    assert.deepEqual([...bindings], [["ctrl+p", "alt+p"]]);
    assert.match(faults.join(), message);
  }
});

Deno.test("a screen opens with the faults of the setting", async () => {
  for (const keys of [null, "vscode", ["Alt-P"]]) {
    assert.match((await open(keys)).text, /In the settings, "keys" must be like/);
  }
});

Deno.test("keys are rebound on a screen, where a clash changes nothing", async () => {
  const window = await open({ Esc: "F1" });
  await window.press(":rebind\rvs code\r\x1be");
  assert.equal(window.rows[0], "<E>");
  const { keys } = window.settings;
  assert.deepEqual(Object.values(keys), ["F1", "Alt-P", "Alt-E", "Alt-F", "Alt-G", "Alt-K"]);
  await window.press(":rebind\rtell\ralt-k\r");
  assert.match(window.text, /Ctrl-T cannot become Alt-K, which stands for Ctrl-K/);
  assert.equal(window.settings.keys, keys);
  await window.press(`:rebind\rpromote\r\r${KEY.left}`);
  assert.match(window.rows.at(-1), /Ctrl-P promote +Alt-E engine/);
});

Deno.test("an action that cannot be used says why, and gives way to one that can", async () => {
  const [promote, engine] = disabledIf(true, "Not yet.", ...ACTIONS);
  const window = await open({}, [promote, engine, action("Other engine", "ctrl+e")]);
  assert.doesNotMatch(window.rows.at(-1), /promote/);
  for (const keys of [KEY.ctrl("p"), ":promote\r"]) {
    await window.press(keys);
    assert.equal(window.rows.at(-1), " Not yet.");
  }
  await window.press(`${KEY.ctrl("e")}?`);
  assert.match(window.text, /Other engine[^]*Promote +Ctrl-P · Not yet\./);
  await window.press(KEY.escape);
  await window.press(KEY.ctrl("w"));
  assert.deepEqual([window.rows[0], window.rows.at(-1)], [
    "<O>",
    " Ctrl-W does nothing here. ? lists the keys.",
  ]);
});
