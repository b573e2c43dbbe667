import { ChessError } from "../../../lib/core/error.ts";
import type { AnyScreen, Destination } from "../../screens/screen.ts";

export function open(_destination: Destination): Promise<AnyScreen> {
  return Promise.reject(new ChessError("invalid-argument", "This screen is not written yet."));
}
