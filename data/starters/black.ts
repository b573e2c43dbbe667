export const PGN: string = `[Event "The Caro-Kann"]
[Orientation "black"]

1. e4 (1. d4 d5 2. c4 e6) c6 { Prepares ...d5 without shutting in the c8 bishop. } 2. d4 d5 3. e5 (3. Nc3 dxe4) Bf5 *
`;
