export const PGN: string = `[Event "The Italian Game"]
[Orientation "white"]

1. e4 { Takes a share of the centre, and frees the queen and a bishop. } e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bc4 Bc5 (3... Nf6 4. d3) 4. c3 *
`;
