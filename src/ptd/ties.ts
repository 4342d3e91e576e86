import { TOLERANCE } from './dictionary';

/** Whether `p` is as good as `other` but for rounding. A cut that parted the two would leave the choice to the alphabet. */
export const isAsLikely = (p: number, other: number): boolean => p >= other * (1 - TOLERANCE);
