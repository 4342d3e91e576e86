import { pairKey } from '../../ptd/notes';
import { readEntries, readEntry, type PagedTable } from '../../ptd/paged-table';
import { candidate, type Translator } from '../translator';
import { BIAS } from './maxent';

const SHOWN_CLUES = 3;

/** Reads the models of `MaxEntTrainer`, whose words are in lower case. */
export function contextTranslator(models: PagedTable): Translator {
  return async ({ word, clues }) => {
    const keyOf = (clue: string): string => pairKey(word.toLowerCase(), clue);
    const labels = (await readEntry(models, keyOf(BIAS)))?.translations;
    if (!labels) return [];
    const rows = labels.length > 1 ? await readEntries(models, clues.map(keyOf)) : [];
    const factors = rows.map((row) =>
      labels.map((label) => row?.translations.find((each) => each.word === label.word)?.p ?? 1),
    );
    const scores = labels.map(({ p }, k) => factors.reduce((score, row) => score * row[k], p));
    const total = scores.reduce((sum, score) => sum + score);
    return labels
      .map(({ word: label }, k) => {
        const weighty = factors
          .map((row, i) => ({ clue: clues[i], weight: Math.log(row[k]) }))
          .filter(({ weight }) => weight !== 0)
          .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
        return candidate(label, {
          kind: 'context',
          p: scores[k] / total,
          clues: weighty.slice(0, SHOWN_CLUES),
        });
      })
      .sort((a, b) => b.p - a.p);
  };
}
