// The shape of the evaluation network. Both compilers read this file, so it holds constants only.

/** Six roles of two colours on 64 squares. */
export const PIECE_SQUARES = 768;
/** Where a side's king stands chooses one of so many sets of inputs. */
export const KING_BUCKETS = 3;
/** The hidden layer's size for each of the two perspectives. It must be a multiple of 32. */
export const NEURONS = 320;
/** The number of men on the board chooses one of so many output layers. */
export const OUTPUT_BUCKETS = 8;

/** A neuron's activation is its sum, clipped to between 0 and this, and squared. */
export const FULL_ACTIVATION = 255;
/** An output weight times a clipped sum must fit in 16 bits. */
export const LARGEST_OUTPUT_WEIGHT = 127;

/** Where each part begins among the parameters. An input's weights lie together. */
export const HIDDEN_BIASES = KING_BUCKETS * PIECE_SQUARES * NEURONS;
export const OUTPUT_WEIGHTS = HIDDEN_BIASES + NEURONS;
export const OUTPUT_BIASES = OUTPUT_WEIGHTS + OUTPUT_BUCKETS * 2 * NEURONS;
/** In the quantised network, each bucket's sum is divided by one of these to give centipawns. */
export const OUTPUT_DIVISORS = OUTPUT_BIASES + OUTPUT_BUCKETS;
export const PARAMETERS = OUTPUT_DIVISORS + OUTPUT_BUCKETS;
