import type { InputEvent } from "../../terminal/input.ts";
import { GRAPH_PANE } from "../../widgets/chances_graph.ts";
import { MOVES_PANE } from "../../widgets/move_list.ts";
import type { Change, Context, Step } from "../screen.ts";
import { pressedIn } from "../shared/list.ts";
import { enterMove } from "../shared/enter_move.ts";
import { cleared, type Entered } from "../shared/move_entry.ts";
import { pastedMoves } from "../shared/pasted.ts";
import { pointedPly } from "../shared/stepping.ts";
import { pasting } from "./games.ts";
import { goingTo, placeOf, playing, showing, sideLinesOf, steppingTo } from "./moving.ts";
import { trying } from "./quiz.ts";
import { gameInView, isAsking, moveInView, orientationOf, type ReviewState } from "./state.ts";

const entering = ({ entry, moves }: Entered): Change<ReviewState> => (before, context) => {
  const state = { ...before, entry };
  if (!moves?.length) return { state };
  if (!isAsking(state)) return playing(moves)(state, context);
  if (moves.length === 1) return trying(moves[0])(state, context);
  return { state: { ...state, entry: { ...entry, refusal: "One move is enough." } } };
};

/** A side line's moves have its name as their pane. */
function clicked(state: ReviewState, event: InputEvent): Change<ReviewState> | undefined {
  const ply = pressedIn(MOVES_PANE, event) ?? pressedIn(GRAPH_PANE, event);
  if (typeof ply === "number") return goingTo(ply);
  const place = pointedPly(placeOf(state), event);
  if (place !== undefined) return steppingTo(place);
  const move = moveInView(state);
  for (const line of [...state.line ? [state.line] : [], ...move ? sideLinesOf(move) : []]) {
    const made = pressedIn(line.name, event);
    if (typeof made === "number") return (state) => showing(state, { ...line, made });
  }
}

function changeFor(state: ReviewState, event: InputEvent): Change<ReviewState> | undefined {
  const { position } = gameInView(state);
  if (event.kind === "paste") {
    // At the start, legal moves are a game to review.
    const isLine = isAsking(state) || state.line || state.ply > 0;
    const moves = isLine ? pastedMoves(event.text, position) : undefined;
    return moves ? entering({ entry: cleared(state.entry), moves }) : pasting(event.text);
  }
  const entered = enterMove(state.entry, event, position, orientationOf(state));
  if (entered) return entering(entered);
  return isAsking(state) ? undefined : clicked(state, event);
}

export function update(
  state: ReviewState,
  event: InputEvent,
  context: Context,
): Step<ReviewState> | undefined {
  return changeFor(state, event)?.(state, context);
}
