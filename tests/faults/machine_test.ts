// File systems without locks, and terminals that send Alt as an escape.

import assert from "node:assert/strict";
import { LockedFile, supportsLocks } from "../../lib/host/fs/locked_file.ts";
import { createField, editField } from "../../tui/screens/shared/field.ts";
import { InputDecoder } from "../../tui/terminal/input.ts";
import { workspace } from "../commands/run.ts";

Deno.test("a file is used without a lock where there are none, and only there", () => {
  using folder = workspace({ "a.pgn": "1. e4" });
  const open = () => LockedFile.tryOpen(folder.path("a.pgn"), { read: true, write: true });
  const held = open();
  assert.deepEqual([open(), supportsLocks(folder.path("a.pgn"))], [undefined, true]);
  held.close();

  const { prototype } = Deno.FsFile;
  const { tryLockSync, unlockSync } = prototype;
  prototype.tryLockSync = prototype.unlockSync = () => {
    throw new Error("No locks available (os error 37)");
  };
  try {
    const file = open();
    file.append(new TextEncoder().encode(" e5"));
    file.close();
    assert.equal(supportsLocks(folder.path("a.pgn")), false);
  } finally {
    Object.assign(prototype, { tryLockSync, unlockSync });
  }
  assert.deepEqual([folder.read("a.pgn"), folder.list()], ["1. e4 e5", ["a.pgn"]]);
});

function decode(chunks) {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => decoder.push(chunk)), ...decoder.flush()];
}

Deno.test("Alt is not Esc, and Esc still is, however the input is split", () => {
  const keys = {
    "\x1bb": "alt+b",
    "\x1bé": "alt+é",
    "\x1b\x7f": "alt+backspace",
    "\x1b\r": "alt+enter",
    "\x1b\x1b[D": "alt+left",
    "\x1b\x1bOC": "alt+right",
    "\x1b\x1b[3~": "alt+delete",
    "\x1b[1;3D": "alt+left",
    "\x1b[1;9D": "alt+left",
    "\x1b[1;10C": "alt+right",
    "\x1bO1;3D": "alt+left",
    "\x1b[": "",
    "\x1b\x1bOP": "alt+f1",
    "\x1b\x1bOz": "",
    "\x1b": "escape",
    "\x1b\x1b": "escape escape",
    "\x1b\x1b\x1b": "escape escape escape",
    "\x1b\x1bb": "escape alt+b",
    "\x1b\x03": "ctrl+c",
    "\x1b\x1b[<0;3;4M": "escape mouse",
    "\x1b\x1b[200~e4\x1b[201~": "escape paste",
  };
  for (const [input, expected] of Object.entries(keys)) {
    for (const chunks of [[input], [...input]]) {
      const names = decode(chunks).map(({ key, kind }) => key ?? kind);
      assert.equal(names.join(" "), expected, JSON.stringify(chunks));
    }
  }
});

Deno.test("in a text field, Alt moves and deletes by words", () => {
  const edits = {
    "\x1bb": "the Grünfeld, |again",
    "\x1b\x1b[D\x1b[1;9D": "the |Grünfeld, again",
    "\x01\x1bf\x1b[1;3C": "the Grünfeld|, again",
    "\x1b\x7f\x1b\x7f": "the |",
    "\x01\x1bd": "| Grünfeld, again",
    "\x01\x1bb\x1bx": "|the Grünfeld, again",
  };
  for (const [input, expected] of Object.entries(edits)) {
    const { before, after } = decode([input])
      .reduce(
        (field, event) => editField(field, event) ?? field,
        createField("the Grünfeld, again"),
      );
    assert.equal(`${before}|${after}`, expected);
  }
});
