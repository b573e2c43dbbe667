/**
 * An engine that gives each ply of a game a set score for White, and always prefers to move the
 * h-pawn. A line that leaves the game keeps the score that it left, unless `aside` gives another.
 */
export function scripted(scores, aside = () => undefined) {
  return {
    reset: () => Promise.resolve(),
    analyse(step, { nodes }) {
      const { ply, path, position } = step;
      const preferred = ["h3", "h6"].find((san) => position.isLegal(san)) ?? position.moves()[0];
      const branch = path.findIndex((rank) => rank > 0);
      const held = scores[Math.min(branch < 0 ? ply : branch, scores.length - 1)];
      const cp = branch < 0 ? held : aside(step) ?? held;
      return Promise.resolve({
        score: { cp: position.turn === "white" ? cp : -cp },
        moves: [position.parseMove(position.formatMove(preferred))],
        alternatives: [],
        depth: 1,
        nodes,
      });
    },
  };
}
