/** Text has inflected and derived forms where word lists have the base form: "cukru" speaks for "cukr". */
import { DictionaryBuilder } from '../../src/ptd/builder';
import { entryAt, findEntry, type Dictionary } from '../../src/ptd/dictionary';

const SHORTEST_STEM = 3;
const LONGEST_ENDING = 2;
/** Another form is weaker evidence than the listed one itself. */
const OTHER_FORM = 0.35;

function support(form: string, listed: string): number {
  if (form === listed) return 1;
  const stem = listed.slice(0, Math.max(SHORTEST_STEM, listed.length - LONGEST_ENDING));
  const isOtherForm =
    stem.length >= SHORTEST_STEM && !listed.includes(' ') && form.startsWith(stem);
  return isOtherForm ? OTHER_FORM : 0;
}

/** What the corpus says, moved onto the known translations that it speaks for. The rest is left out. */
export function confirm(corpus: Dictionary, known: Dictionary): Dictionary {
  const builder = new DictionaryBuilder();
  for (const row of corpus.words.keys()) {
    const { word, count, translations } = entryAt(corpus, row);
    const listed = findEntry(known, word)?.translations ?? [];
    for (const form of translations) {
      const claims = listed.map(({ word: base, p }) => p * support(form.word, base));
      const total = claims.reduce((sum, claim) => sum + claim, 0);
      claims.forEach((claim, i) => {
        if (!claim) return;
        const id = builder.words.idOf(word);
        builder.setCount(id, count ?? 0);
        builder.add(id, builder.targets.idOf(listed[i].word), (form.p * claim) / total);
      });
    }
  }
  return builder.finish((kept, more) => kept + more);
}
