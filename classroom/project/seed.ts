/** `check`, `pack` and `grade` share this seed, so a student sees the score that they will get. */
export const DEFAULT_SEED = 1;
