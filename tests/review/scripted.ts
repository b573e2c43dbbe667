/** An engine that gives each ply a set score for White, and always prefers to move the h-pawn. */
export function scripted(scores) {
  return {
    reset: () => Promise.resolve(),
    analyse({ ply, position }, { nodes }) {
      const preferred = ["h3", "h6"].find((san) => position.isLegal(san)) ?? position.moves()[0];
      const cp = scores[Math.min(ply, scores.length - 1)];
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
