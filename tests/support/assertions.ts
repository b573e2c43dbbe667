import assert from "node:assert/strict";
import type { ErrorCode } from "../../mod.ts";

export function assertRefused(action: () => unknown, code: ErrorCode, message = /./): void {
  assert.throws(action, { name: "ChessError", code, message });
}
