/** The moves of a line given as SAN with spaces between. */
export function movesOf(position, line) {
  return line.split(" ").filter(Boolean).map((san) => {
    const move = position.parseMove(san);
    position = position.play(move);
    return move;
  });
}
