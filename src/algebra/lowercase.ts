import type { Dictionary } from '../ptd/dictionary';
import { respell } from '../ptd/respell';
import { lowerCase } from '../text/fold';

/** Each side by its own language's rules. Words that become equal are pooled, and translations added. */
export function lowercase(dictionary: Dictionary): Dictionary {
  const { words, targets, from, to } = dictionary;
  return respell(
    dictionary,
    words.map((word) => lowerCase(word, from).normalize()),
    targets.map((target) => lowerCase(target, to).normalize()),
  );
}
