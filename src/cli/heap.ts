import { setFlagsFromString } from 'node:v8';

/** By default the heap may quadruple between collections, and a long job's garbage would pile up. */
export const collectEarly = (): void => setFlagsFromString('--heap-growing-percent=25');

/** Analysis makes only short-lived objects, and the space for those would grow to 48 MB. */
export const keepYoungHeapSmall = (): void => setFlagsFromString('--semi-space-growth-factor=1');
