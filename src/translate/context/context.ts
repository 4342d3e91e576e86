import { findEntry } from '../../ptd/dictionary';
import { pairKey } from '../../ptd/notes';
import { pagesOf, readEntry, type PagedTable } from '../../ptd/paged-table';
import { candidate, type Translator, type WeighedClue } from '../translator';
import { BIAS } from './maxent';

const SHOWN_CLUES = 3;

/** Reads the models of `MaxEntTrainer`, whose words are in lower case. */
export function contextTranslator(models: PagedTable): Translator {
  return async ({ word, clues }) => {
    const keyOf = (clue: string): string => pairKey(word.toLowerCase(), clue);
    const labels = (await readEntry(models, keyOf(BIAS)))?.translations;
    if (!labels) return [];
    const keys = labels.length > 1 ? clues.map(keyOf) : [];
    const scored = new Map(
      labels.map(({ word, p }) => [word, { score: p, weighty: [] as WeighedClue[] }]),
    );
    (await pagesOf(models, keys)).forEach((page, i) => {
      for (const { word: label, p: factor } of findEntry(page, keys[i])?.translations ?? []) {
        const own = scored.get(label);
        if (!own || factor === 1) continue;
        own.score *= factor;
        own.weighty.push({ clue: clues[i], weight: Math.log(factor) });
      }
    });
    const total = [...scored.values()].reduce((sum, { score }) => sum + score, 0);
    return [...scored]
      .map(([label, { score, weighty }]) =>
        candidate(label, {
          kind: 'context',
          p: score / total,
          clues: weighty
            .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
            .slice(0, SHOWN_CLUES),
        }),
      )
      .sort((a, b) => b.p - a.p);
  };
}
