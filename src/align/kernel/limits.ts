/** A position in a sentence fits in a byte. */
export const MAX_TOKENS = 250;

/** Word classes are numbered below this. */
export const CLASS_COUNT = 16;
