// The shape of the model of human moves. Both compilers read this file, so it holds constants only.
//
// The inputs are rows of 16-bit integers: one for the position, then one for each legal move. A row
// is the count of its facts, the index of each, and then its measures.

/** The inputs that are on or off. `lib/engine/human/inputs.ts` gives them out. */
export const FACTS = 3200;
/** A row has so many inputs that are numbers, in units of which `MEASURE_ONE` make 1. */
export const MEASURES = 10;
export const MEASURE_ONE = 1024;
export const POSITION_MEASURES = FACTS;
export const MOVE_MEASURES = POSITION_MEASURES + MEASURES;
export const INPUTS = MOVE_MEASURES + MEASURES;

/** The sizes of the two hidden layers. Each is a multiple of 32. */
export const FIRST = 64;
export const SECOND = 32;

/** Where each part begins among the parameters. The weights that leave a neuron lie together. */
export const SECOND_WEIGHTS = INPUTS * FIRST;
export const SECOND_BIASES = SECOND_WEIGHTS + FIRST * SECOND;
export const OUTPUT_WEIGHTS = SECOND_BIASES + SECOND;
export const PARAMETERS = OUTPUT_WEIGHTS + SECOND;
