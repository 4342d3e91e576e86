/** A dictionary's entries, each with all that its item knows of it. */
import type { Article, Headword } from '../../../formats/articles';
import { forbiddenRows, isTerm } from '../../../formats/writers/pair-rows';
import type { Item } from '../../../item/item';
import { modelName } from '../../../item/models';
import { parseSenses } from '../../../lookup/senses';
import { figuresOf } from '../../../lookup/show-entry';
import { entryAt, findEntry } from '../../../ptd/dictionary';
import { noteOn } from '../../../ptd/notes';
import { articleOf, type FullEntry } from './article';

export class Entered implements Headword {
  constructor(
    readonly word: string,
    readonly read: () => FullEntry,
    readonly rank?: number,
  ) {}

  article(): Article {
    return articleOf(this.read());
  }
}

function warningsIn(item: Item): Map<string, string[]> {
  const warnings = new Map<string, string[]>();
  for (const { word, translation, note, statuses } of forbiddenRows(item)) {
    const what = statuses?.[1] === 'forbidden' ? translation : `${word} for ${translation}`;
    warnings.set(word, [...(warnings.get(word) ?? []), `Don’t use ${what}${note && ` – ${note}`}`]);
  }
  return warnings;
}

/** Those of its first direction that have something to say, the commonest first. */
export function entriesOf(item: Item): Entered[] {
  const { dictionaries, notes, models } = item;
  const [dictionary] = dictionaries;
  const model = models?.[modelName('senses', 0)];
  const table = model && 'table' in model ? model.table : undefined;
  const warnings = warningsIn(item);

  function read(word: string): FullEntry {
    const entry = findEntry(dictionary, word) ?? { word, count: null, translations: [] };
    const line = table && findEntry(table, word)?.translations[0].word;
    const senses = line ? parseSenses(line) : undefined;
    const translations = entry.translations.map((each, i) => ({
      word: each.word,
      p: each.p,
      note: noteOn(notes, word, each.word),
      isPreferred: false,
      translatesBack: false,
      ...senses?.senses[i],
    }));
    return {
      figures: figuresOf(entry, senses),
      translations: translations.filter((each) => isTerm(each.word)),
      warnings: warnings.get(word) ?? [],
      ...senses,
    };
  }

  const counts = new Map([...warnings.keys()].map((word) => [word, 0]));
  dictionary.words.forEach((word, row) => {
    // The empty word can be only one of two translations.
    const { count, translations } = entryAt(dictionary, row, 2);
    if (isTerm(word) && translations.some((each) => isTerm(each.word)))
      counts.set(word, count ?? 0);
  });
  const ranked = [...counts].sort(([, a], [, b]) => b - a);
  let rank = 0;
  return ranked.map(([word, count], place) => {
    if (count !== ranked[place - 1]?.[1]) rank = place + 1;
    return new Entered(word, () => read(word), count ? rank : undefined);
  });
}
