// One thread's searcher. It is an instance of the search module, `lib/kernel/assembly/search`, with
// a memory of its own for the histories, and this class is all that knows that module.

import { decodeBase64 } from "../core/bytes.ts";
import { MAX_PLY, NULL_MOVE } from "../kernel/codes.ts";
import { BOARD_WORDS, type BoardSnapshot, reserveBoard, restoreBoard } from "../kernel/memory.ts";
import { NO_VALUE } from "../kernel/values.ts";
import { boardToPosition } from "../rules/position.ts";
import type { Tablebase } from "../tablebase/tablebase.ts";
import type { EvaluatorName } from "./analyser.ts";
import { type SearchRoot, writeEarlierKeys } from "./stack.ts";
import type { TranspositionTable } from "./transposition_table.ts";
import { ENDGAME, MIDDLEGAME } from "./weights.generated.ts";

type Address = "FOUND_WORDS" | "NETWORK" | "ROOT_BOARD" | "ROOT_KEY" | "ROOT_MOVES" | "ROOT_PV";

interface SearchModule
  extends Record<Address | "WEIGHTS" | "rootValue" | "selDepth" | "stopped", { value: number }> {
  memory: { buffer: ArrayBuffer };
  nodes: { value: bigint };
  beginSearch(earlierKeys: number): void;
  evaluateAt(ply: number): number;
  forget(): void;
  playAt(ply: number, move: number): void;
  searchRoot(depth: number, alpha: number, beta: number, moveCount: number, pvMove: number): number;
  useNetwork(): void;
  useTablebase(men: number): void;
}

/** What one pass over the root's moves found. The PV is empty if no move raised alpha. */
export interface RootResult {
  readonly value: number;
  readonly pv: readonly number[];
  /** The value of that PV, which holds even if the pass was broken off. */
  readonly pvValue: number;
}

const probedBoard = reserveBoard();

let compiled: Promise<WebAssembly.Module> | undefined;
let network: Promise<Uint8Array> | undefined;

function compileModule(): Promise<WebAssembly.Module> {
  return compiled ??= import("../kernel/search.generated.ts")
    .then(({ WASM_BASE64 }) => new WebAssembly.Module(decodeBase64(WASM_BASE64)));
}

function loadNetwork(): Promise<Uint8Array> {
  return network ??= import("../../data/network.generated.ts")
    .then(({ NETWORK_BASE64 }) => decodeBase64(NETWORK_BASE64));
}

export class SearchWorker {
  readonly tt: TranspositionTable;
  readonly #module: SearchModule;
  readonly #memory: ArrayBuffer;
  /** How many probes have had an answer since the tables were last set. */
  tablebaseHits = 0;
  #shouldStop: () => boolean = () => false;
  #tablebase: Tablebase | undefined;

  private constructor(tt: TranspositionTable, code: WebAssembly.Module, weights?: Uint8Array) {
    const host = {
      shouldStop: () => this.#shouldStop(),
      loadEntry: (keyLow: number, keyHigh: number) => tt.probe(keyLow, keyHigh, found),
      probeWdl: (board: number) => this.#probeWdl(board),
      saveEntry: tt.store.bind(tt),
    };
    const module = new WebAssembly.Instance(code, { host }).exports as unknown as SearchModule;
    const found = new Int32Array(module.memory.buffer, module.FOUND_WORDS.value, 2);
    this.tt = tt;
    this.#module = module;
    this.#memory = module.memory.buffer;
    // The network leaves a bare king to the hand-written terms, so they are always needed.
    new Int32Array(this.#memory, module.WEIGHTS.value)
      .set(MIDDLEGAME.map((middlegame, feature) => (ENDGAME[feature] << 16) + middlegame));
    if (!weights) return;
    new Uint8Array(this.#memory, module.NETWORK.value).set(weights);
    module.useNetwork();
  }

  /** The first call on a thread compiles the module, and loads the network if that is asked for. */
  static async start(tt: TranspositionTable, evaluator: EvaluatorName): Promise<SearchWorker> {
    const weights = evaluator === "network" ? await loadNetwork() : undefined;
    return new SearchWorker(tt, await compileModule(), weights);
  }

  get nodes(): number {
    return Number(this.#module.nodes.value);
  }

  /** The deepest ply that the search has reached. */
  get selDepth(): number {
    return this.#module.selDepth.value;
  }

  get stopped(): boolean {
    return this.#module.stopped.value === 1;
  }

  /** Leaves the main table alone, since other threads may share it. */
  forget(): void {
    this.#module.forget();
  }

  /** `shouldStop` is asked once in 256 nodes. */
  begin(root: SearchRoot, shouldStop: () => boolean = () => false): void {
    this.#shouldStop = shouldStop;
    new Int32Array(this.#memory, this.#module.ROOT_BOARD.value).set(root.board);
    writeEarlierKeys(root, this.#memory, this.#module.ROOT_KEY.value);
    this.#module.beginSearch(root.earlier.length);
  }

  /** Sets the endgame tables that searches probe, if any. */
  useTablebase(tablebase: Tablebase | undefined): void {
    this.#tablebase = tablebase;
    this.tablebaseHits = 0;
    this.#module.useTablebase(tablebase?.maxMen ?? 0);
  }

  /** Searches some of the root's moves, `pvMove` first. */
  search(
    moves: readonly number[],
    pvMove: number,
    depth: number,
    alpha: number,
    beta: number,
  ): RootResult {
    const module = this.#module;
    new Uint16Array(this.#memory, module.ROOT_MOVES.value).set(moves);
    const value = module.searchRoot(depth, alpha, beta, moves.length, pvMove);
    const pv = new Uint16Array(this.#memory, module.ROOT_PV.value, MAX_PLY + 1);
    return {
      value,
      pv: [...pv.subarray(0, pv.indexOf(NULL_MOVE))],
      pvValue: module.rootValue.value,
    };
  }

  /** The uncorrected evaluation after a line from the root, for the side to move there. */
  evaluate(line: readonly number[] = []): number {
    line.forEach((move, ply) => this.#module.playAt(ply, move));
    return this.#module.evaluateAt(line.length);
  }

  #probeWdl(board: number): number {
    const words: ArrayLike<number> = new Int32Array(this.#memory, board, BOARD_WORDS);
    restoreBoard(probedBoard, words as BoardSnapshot);
    const wdl = this.#tablebase!.probeWdl(boardToPosition(probedBoard, false));
    if (wdl !== undefined) this.tablebaseHits++;
    return wdl ?? NO_VALUE;
  }
}
