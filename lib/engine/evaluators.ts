// The two evaluations that the search can use.

import { decodeBase64 } from "../core/base64.ts";
import { PARAMETERS } from "../kernel/network.ts";
import { constant, kernel, memory } from "../kernel/wasm.ts";
import type { EvaluatorName } from "./analyser.ts";
import { type Evaluator, handWritten } from "./evaluation.ts";
import { boards } from "./stack.ts";

/** Above all that the network gives for as much material, so that the last pawn is taken. */
const WON = 1000;

let network: Promise<Evaluator> | undefined;

async function loadNetwork(): Promise<Evaluator> {
  const { NETWORK_BASE64 } = await import("../../data/network.generated.ts");
  new Uint8Array(memory, constant("NETWORK"), 2 * PARAMETERS).set(decodeBase64(NETWORK_BASE64));
  const terms = handWritten();
  return {
    evaluate(board, ply): number {
      // Its labels say only that a bare king has lost, and not how to drive it to the edge.
      const hunter = kernel.kingHunter(board);
      if (hunter !== 0) return hunter * WON + terms.evaluate(board, ply);
      return kernel.infer(board, boards[ply && ply - 1], ply);
    },
  };
}

/** The network's weights are fetched on the first call that asks for them. */
export function evaluatorCalled(name: EvaluatorName): Promise<Evaluator> {
  return name === "network" ? network ??= loadNetwork() : Promise.resolve(handWritten());
}
