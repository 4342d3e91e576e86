/** For interpolating. A lemma's translation is in the wrong form, so a good guess beats it. */
export const WEIGHTS = { context: 1, static: 0.3, derived: 0.1, lemma: 0.02 };
