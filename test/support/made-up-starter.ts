import { openItem } from '../../src/engine/items/open-item';
import { printSenses } from '../../src/lookup/senses';
import { dictionary } from './dictionaries';

/** Each side is `{ headword: [its own facts, ...[translation, p, its sense]] }`, the likeliest first. */
export function starterOf(language, ...sides) {
  const languages = ['en', language];
  const models = sides.map((side, i) => {
    const lines = Object.entries(side).map(([word, [facts, ...rows]]) => {
      const senses = rows.map(([, , sense = {}]) => sense);
      return [word, 1, { [printSenses({ kind: 'measured', ...facts, senses })]: 1 }];
    });
    return [`senses/${i}`, { analyser: 'none', table: dictionary(lines) }];
  });
  const dictionaries = sides.map((side, i) =>
    dictionary(
      Object.entries(side).map(([word, [, ...rows]]) => [word, 100, Object.fromEntries(rows)]),
      languages[i],
      languages[1 - i],
    ),
  );
  const about = { name: 'Test', origin: '', isByLemma: true };
  const item = openItem({ about, dictionaries, models: Object.fromEntries(models) });
  return [0, 1].map((side) => ({ item, side }));
}

export const at = (order, label, link, rank = 0) => ({ order, rank, label, links: [link] });
export const means = (...place) => ({ meanings: [at(...place)] });
