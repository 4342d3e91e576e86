import { totalize } from '../algebra/totalize';
import { glossaryText, spreadsheetText } from '../formats/writers/delimited';
import type { PairRow } from '../formats/writers/pair-rows';
import type { Chunks } from '../io/bytes';
import { encodeText } from '../io/text';
import type { Item } from '../item/item';
import type { GlossaryEntry } from '../item/term-work';
import { DictionaryBuilder } from '../ptd/builder';
import { withLanguages } from '../ptd/dictionary';
import type { Languages } from '../ptd/languages';
import { NotesBuilder } from '../ptd/notes';

export const GLOSSARY_FORMATS = ['omegat', 'tbx', 'xlsx', 'csv', 'tsv'] as const;
export type GlossaryFormat = (typeof GLOSSARY_FORMATS)[number];

/** In the order given. Spreadsheets name the languages in their header, as term bases expect; TSV has none. */
export async function* writeGlossaryAs(
  format: GlossaryFormat,
  entries: readonly GlossaryEntry[],
  languages: Languages,
): Chunks {
  const cells = entries.map(({ source, target, note }) => [source, target, note]);
  const header = [languages.from ?? 'source', languages.to ?? 'target', 'note'];
  const rows = entries.map(({ source: word, target: translation, note }): PairRow => ({
    word,
    translation,
    note,
    p: 1,
    count: null,
    isPlain: true,
  }));
  if (format === 'tsv') yield* encodeText(spreadsheetText(cells, '\t'));
  else if (format === 'csv') yield* encodeText(spreadsheetText([header, ...cells], ','));
  else if (format === 'xlsx')
    yield* (await import('../formats/writers/xlsx')).workbook([header, ...cells]);
  else if (format === 'tbx')
    yield* encodeText((await import('../formats/writers/tbx')).tbxText(rows, languages, 'noun'));
  else yield* encodeText(glossaryText(rows));
}

/** A dictionary in which a term's translations share equally. */
export function glossaryItem(
  entries: readonly GlossaryEntry[],
  languages: Languages,
  name: string,
): Item {
  const builder = new DictionaryBuilder();
  const notes = new NotesBuilder();
  for (const { source, target, note } of entries) {
    builder.add(builder.words.idOf(source), builder.targets.idOf(target), 1);
    if (note) notes.add(source, target, note);
  }
  const dictionary = totalize(
    withLanguages(
      builder.finish((kept) => kept),
      languages,
    ),
  );
  return {
    about: { name, origin: 'Terms of a memory' },
    dictionaries: [dictionary],
    notes: notes.finish(),
  };
}
