// The work that the home screen does in the background, one job at a time: the day's job, and
// importing a file. Their tasks have no key, so they go on while another screen is open.

import type { LikelyOwner } from "../../../lib/app/file_owner.ts";
import type { TodayReport } from "../../../lib/app/today.ts";
import { formatAccount } from "../../../lib/collection/accounts.ts";
import { throttle } from "../../../lib/core/async.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { describeFault, type OnFault } from "../../../lib/core/fault.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { describeStep, summarizeToday } from "../../widgets/today_text.ts";
import { type Change, notice, type Task, withEffects } from "../screen.ts";
import { saveAccount } from "./accounts.ts";
import { type HomeJob, type HomeState, refresh, setState } from "./state.ts";

type HomeChange = Change<HomeState>;

type JobProgress = Pick<HomeJob, "text" | "share">;

interface JobTools {
  readonly signal: AbortSignal;
  readonly onFault: OnFault;
  send(change: HomeChange): void;
  show(progress: JobProgress): void;
}

const showProgress = ({ text, share }: JobProgress): HomeChange => (state) => (
  { state: { ...state, job: state.job && { ...state.job, text, share } } }
);

const addProblem = (text: string): HomeChange => (state) => (
  { state: { ...state, problems: [...state.problems, text] } }
);

const notify = (text: string): HomeChange => withEffects(notice(text));

const endJob: HomeChange = (state, context) => refresh({ ...state, job: undefined }, context);

/** What goes wrong stays on view, since the user may be on another screen when it does. */
const startJob =
  (kind: HomeJob["kind"], work: (tools: JobTools) => Promise<void>): HomeChange => (state) => {
    if (state.job) {
      const text = "Wait for the work that is under way, or stop it with Ctrl-T.";
      return { state, effects: [notice(text)] };
    }
    const stopper = new AbortController();
    const run: Task<HomeState>["run"] = async (send, closing) => {
      const signal = AbortSignal.any([closing, stopper.signal]);
      using show = throttle((progress: JobProgress) => send(showProgress(progress)));
      try {
        await work({
          signal,
          send,
          show,
          onFault: (fault) => send(addProblem(describeFault(fault))),
        });
      } catch (error) {
        if (signal.aborted) send(notify("Stopped. The next run does what is left."));
        else if (error instanceof ChessError) send(addProblem(error.message));
        else throw error;
      }
      send(endJob);
    };
    const job = { kind, text: "Starting", stop: () => stopper.abort() };
    return {
      state: { ...state, job, lastJob: kind, problems: [], selected: kind },
      effects: [{ kind: "task", run }],
    };
  };

export const stopJob: HomeChange = (state) => (
  { state, effects: [{ kind: "task", run: () => state.job?.stop() }] }
);

const selectResult: HomeChange = (state) => (
  { state: state.selected === "today" ? { ...state, selected: "result" } : state }
);

export const startToday: HomeChange = (state, context) =>
  startJob("today", async ({ send, show, ...job }) => {
    send(setState({ today: undefined }));
    let shown: TodayReport | undefined;
    const report = await state.services.runToday({
      ...job,
      onProgress(step, report): void {
        show(describeStep(step, report));
        if (report === shown) return;
        send(setState({ today: { report, isDone: false } }));
        // New games and new cards can be used before the job ends.
        if (report.accounts !== shown?.accounts || report.cards !== shown.cards) send(refresh);
        shown = report;
      },
    });
    send(setState({ today: { report, isDone: true } }));
    send(selectResult);
    send(notify(`Today: ${summarizeToday(report).toLowerCase()}.`));
  })(state, context);

function offerOwners(owners: readonly LikelyOwner[], outcome: string): HomeChange {
  const choices = owners.map(({ account, games }) => ({
    title: `I am ${formatAccount(account)}`,
    detail: counted(games, "game"),
    run: saveAccount(account),
  }));
  return withEffects({
    kind: "menu",
    title: "Are these your games?",
    text: outcome,
    choices: [...choices, { title: "None of these is me", run: notify(outcome) }],
  });
}

export const startImport = (file: string): HomeChange => (state, context) =>
  startJob("import", async ({ send, show, ...job }) => {
    const { added, known, owners } = await state.services.importFile(file, {
      ...job,
      onProgress: ({ games, share }) => show({ text: `Read ${counted(games, "game")}`, share }),
    });
    const others = known > 0 ? `; ${withCommas(known)} already there` : "";
    const outcome = `Added ${counted(added, "game")}${others}.`;
    send(owners.length > 0 ? offerOwners(owners, outcome) : notify(outcome));
  })(state, context);
