// The workshop's jobs: reading the repertoires, saving a choice into them, taking it back, and
// asking the engine.

import { throttle, yieldToEventLoop } from "../../../core/async.ts";
import { ChessError } from "../../../core/error.ts";
import type { OnFault } from "../../../core/fault.ts";
import type { Analyser } from "../../../engine/analyser.ts";
import type { Game } from "../../../game/game.ts";
import type { RegistryEntry } from "../../../host/sqlite/registry.ts";
import {
  type Candidate,
  type CandidateLine,
  listCandidates,
  scoreCandidates,
} from "../../../repertoire/candidates.ts";
import { CHECK_NODES } from "../../../repertoire/check.ts";
import type {
  ChapterPlace,
  EditableRepertoire,
  Replacement,
} from "../../../repertoire/editable.ts";
import { findRefutedMoves } from "../../../repertoire/refutation.ts";
import { listReplaced, type WorkItem, type WorkSurvey } from "../../../repertoire/work.ts";
import { COLORS } from "../../../rules/names.ts";
import { readLeftOut } from "../resolve.ts";
import { isStale, openForWork, type OpenRepertoire } from "./files.ts";
import { listPrepared, type Refutation, type Shelf, surveyAgain, surveyColor } from "./shelf.ts";
import type { WorkshopSources } from "./sources.ts";

/** A move that was chosen for an item of one repertoire's work. */
export interface WorkChoice {
  readonly open: OpenRepertoire;
  readonly item: WorkItem;
  readonly san: string;
}

function explainReadOnly({ entry: { name } }: OpenRepertoire): string {
  return `${name} is no plain PGN file of yours, and cannot be changed: make a copy to work on`;
}

function changedMeanwhile({ entry }: OpenRepertoire): ChessError {
  return new ChessError("file-error", `${entry.source} has changed, and is left as it is`);
}

/** Such a move would be written, and still not count. */
function refuseLeftOut({ open: { entry }, item: { line }, san }: WorkChoice): void {
  const isLeftOut = readLeftOut(entry).some((end) =>
    end.node!.san === san && end.back()!.position.key === line.position.key
  );
  if (!isLeftOut) return;
  const message = `you have left ${san} out here: add its line from the study to put it back`;
  throw new ChessError("invalid-argument", message);
}

async function saveChapters(
  open: OpenRepertoire,
  edits: readonly ChapterPlace[],
  text: EditableRepertoire,
): Promise<OpenRepertoire> {
  const saved = await open.file!.save(edits);
  if (saved.kind !== "saved") throw changedMeanwhile(open);
  return { ...open, file: saved.file, text, layers: text.layers };
}

export class Workshop {
  readonly sources: WorkshopSources;
  readonly #engine: Analyser;
  readonly #onFault: OnFault;
  /** The moves that the engine has judged, each as a position's key and a SAN. */
  readonly #judged = new Set<string>();
  readonly #refutations: Refutation[] = [];

  constructor(sources: WorkshopSources, engine: Analyser, onFault: OnFault) {
    this.sources = sources;
    this.#engine = engine;
    this.#onFault = onFault;
  }

  /** Reads only the files that an earlier shelf lacks, or that have changed since. */
  async read(entries: readonly RegistryEntry[], rarity: number, earlier?: Shelf): Promise<Shelf> {
    const repertoires = await Array.fromAsync(entries, async (entry) => {
      const known = earlier?.repertoires.find((open) =>
        JSON.stringify(open.entry) === JSON.stringify(entry)
      );
      return known && !await isStale(known) ? known : openForWork(entry, this.#onFault);
    });
    let shelf: Shelf = { repertoires, surveys: earlier?.surveys ?? {}, rarity };
    for (const color of COLORS) {
      const [before, now] = [earlier?.repertoires ?? [], repertoires]
        .map((all) => all.filter(({ entry, error }) => entry.color === color && !error));
      const isSame = now.length === before.length && now.every((open) => before.includes(open));
      const survey = shelf.surveys[color];
      if (!isSame) shelf = await surveyColor(shelf, color, this.sources);
      else if (survey && rarity !== earlier?.rarity) {
        const surveys = {
          ...shelf.surveys,
          [color]: await surveyAgain(survey, rarity, this.sources),
        };
        shelf = { ...shelf, surveys };
      }
    }
    return shelf;
  }

  /**
   * Saves a choice. A move that it replaces is marked, in every repertoire of the colour.
   *
   * @throws {ChessError} before anything is written, if one of those cannot be changed
   */
  async choose(shelf: Shelf, choice: WorkChoice): Promise<Shelf> {
    const { open, item: { line }, san } = choice;
    const { color } = open.entry;
    if (!open.file) throw new ChessError("file-error", explainReadOnly(open));
    refuseLeftOut(choice);
    const stop = shelf.surveys[color]!.repertoire.at(line.position);
    if (stop && stop.moves.length + stop.avoided.length > 0) {
      const replaced = listReplaced(choice.item, stop).filter((other) => other !== san);
      const mark = choice.item.kind === "refuted" ? choice.item.flaw.mark : "?!";
      return await this.#replace(shelf, choice, { position: line.position, san, replaced, mark });
    }
    const added = this.#addMove(choice);
    const saved = await saveChapters(open, [added], open.text!.withLine(added));
    const repertoires = shelf.repertoires.map((other) => other === open ? saved : other);
    const gained = [line.position, added.game.position];
    return surveyColor({ ...shelf, repertoires }, color, this.sources, gained);
  }

  #addMove({ open, item, san }: WorkChoice): ChapterPlace {
    const { game, index } = open.text!.place(item.line, this.sources.openings);
    return { game: game.graft([san]), index };
  }

  async #replace(shelf: Shelf, choice: WorkChoice, replacement: Replacement): Promise<Shelf> {
    const { color } = choice.open.entry;
    const { position, replaced } = replacement;
    const plans = shelf.repertoires.map((open) => {
      if (open.entry.color !== color) return [];
      if (!open.file) {
        if (!listPrepared(open, position).some((san) => replaced.includes(san))) return [];
        throw new ChessError("file-error", explainReadOnly(open));
      }
      const edits = open.text!.replace(replacement);
      return edits.length === 0 && open === choice.open ? [this.#addMove(choice)] : edits;
    });
    const repertoires = await Array.fromAsync(shelf.repertoires, (open, index) => {
      const edits = plans[index];
      return edits.length > 0 ? saveChapters(open, edits, open.text!.withChapters(edits)) : open;
    });
    return surveyColor({ ...shelf, repertoires }, color, this.sources);
  }

  /** Gives the files the very bytes that they had on the shelf from which a choice was made. */
  async restore(shelf: Shelf, earlier: Shelf): Promise<Shelf> {
    const changed = shelf.repertoires.flatMap((open, index) => {
      const { text, file } = earlier.repertoires[index];
      return text === open.text ? [] : { open, file: file! };
    });
    for (const { open } of changed) if (await isStale(open)) throw changedMeanwhile(open);
    for (const { file } of changed) await file.save([], { resolution: "overwrite" });
    return this.read(earlier.repertoires.map(({ entry }) => entry), shelf.rarity, earlier);
  }

  /** Lists the candidates from what is at hand, and so at once. `extra` are the engine's. */
  listCandidates(survey: WorkSurvey, line: Game, extra?: readonly string[]): Candidate[] {
    const { crowds } = this.sources;
    const [club, masters, own] = [crowds.club, crowds.masters, crowds.own]
      .map((crowd) => crowd?.moves(line.position) ?? []);
    return listCandidates(survey.repertoire, line, { club, masters, own }, extra);
  }

  async score(
    line: Game,
    sans: readonly string[],
    onLines: (lines: readonly CandidateLine[]) => void,
    signal: AbortSignal,
  ): Promise<void> {
    let last: readonly CandidateLine[] = [];
    using report = throttle(onLines);
    await scoreCandidates(this.#engine, line, sans, (lines) => report(last = lines), signal);
    onLines(last);
  }

  /** Has the engine judge the moves that it has not yet, the likeliest first, as `check` does. */
  async findRefutations(
    { repertoires, surveys }: Shelf,
    onProgress: (found: readonly Refutation[], left: number) => void,
    signal: AbortSignal,
  ): Promise<void> {
    await yieldToEventLoop(signal);
    const shares = new Map(
      Object.values(surveys).flatMap((survey) => [...survey?.reach ?? []])
        .map(([{ position }, share]) => [position.key, share]),
    );
    const waiting = repertoires.flatMap(({ layers }) => layers).flatMap((layer) =>
      [...layer.stops()].filter(({ position }) => position.turn === layer.color)
    ).map(({ position, moves }) => {
      const { key } = position;
      return {
        position,
        key,
        moves: moves.filter(({ san }) => !this.#judged.has(`${key} ${san}`)),
      };
    }).filter(({ moves }) => moves.length > 0)
      .sort((a, b) => (shares.get(b.key) ?? 0) - (shares.get(a.key) ?? 0));

    const search = { engine: this.#engine, nodes: CHECK_NODES, signal };
    using report = throttle((left: number) => onProgress([...this.#refutations], left));
    for (const [index, { position, key, moves }] of waiting.entries()) {
      report(waiting.length - index);
      const fresh = moves.filter(({ san }) => !this.#judged.has(`${key} ${san}`));
      this.#refutations.push(...await findRefutedMoves(search, position, fresh));
      for (const { san } of fresh) this.#judged.add(`${key} ${san}`);
      await yieldToEventLoop(signal);
    }
    onProgress([...this.#refutations], 0);
  }
}
