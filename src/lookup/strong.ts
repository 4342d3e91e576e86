import { NONE } from '../ptd/dictionary';
import type { ShownEntry, ShownTranslation } from './answer';

/** Against the best translation. A starter's rare ones are still real, where a corpus's are mostly noise. */
const WEAK_RATIO = { own: 0.05, starter: 0.025 };
const MOST_SHOWN = 6;

/** Those that are shown at once. The rest fold away. */
export function strongTranslations({
  translations,
  kind,
}: ShownEntry): readonly ShownTranslation[] {
  const real = translations.filter((each) => each.word !== NONE);
  const likely = real.filter(
    (each, i) =>
      i === 0 ||
      each.isPreferred ||
      (each.p >= real[0].p * WEAK_RATIO[kind ? 'starter' : 'own'] &&
        /[\p{L}\p{N}]/u.test(each.word)),
  );
  return likely.length ? likely.slice(0, MOST_SHOWN) : translations;
}
