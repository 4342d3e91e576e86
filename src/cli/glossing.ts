import { lexiconOf } from '../lookup/lexicon';
import { InputError, locate } from '../ptd/errors';
import { modelName, type Item, type ModelKind } from '../ptd/item';
import { inMemory, type PagedTable } from '../ptd/paged-table';
import { derivedTranslator } from '../translate/derive/derived';
import type { Dictionaries } from '../translate/dictionaries';
import { glosser, glossLine } from '../translate/gloss';
import { trainModels } from '../translate/train';
import type { GlossOptions, Part } from './commands/gloss';
import { standardInputLines } from './files';
import { readItem } from './input';
import { printable, tell, withProgress } from './terminal';

export async function runGloss(file: string, options: GlossOptions): Promise<void> {
  const item = await readItem([file], options);
  const glossary =
    options.glossary && (await readItem([options.glossary], {}, item.dictionaries[0]));
  const gloss = glosser([
    ...(glossary ? [{ lexicon: lexiconOf(glossary.dictionaries[0]) }] : []),
    dictionariesOf(await withModels(item, file, options.use), options.use),
  ]);
  let line = 0;
  for await (const sentence of standardInputLines(options.encoding)) {
    line++;
    const words = await gloss(sentence).catch((error: unknown) => {
      throw locate(error, { file: 'standard input', line });
    });
    console.log(options.json ? JSON.stringify(words) : printable(glossLine(words)));
  }
}

async function withModels(item: Item, file: string, use?: readonly Part[]): Promise<Item> {
  if (item.models?.[modelName('context', 0)]) return item;
  const advice = 'ptd align --context learns it from sentences';
  if (!use)
    tell(
      `${file}: It has no context model, so each word gets its commonest translation; ${advice}.`,
    );
  if (!use?.some((part) => part === 'context' || part === 'viterbi')) return item;
  if (!item.sentences) throw new InputError(`it has no context model; ${advice}`, { file });
  return {
    ...item,
    models: await withProgress('Learning context', (onProgress) =>
      trainModels(item, { onProgress }),
    ),
  };
}

function dictionariesOf(
  { dictionaries: [dictionary], models }: Item,
  use?: readonly Part[],
): Dictionaries {
  const uses = (part: Part): boolean => use?.includes(part) ?? true;
  const model = (kind: ModelKind, part: Part): PagedTable | undefined => {
    const table = models?.[modelName(kind, 0)];
    return table && uses(part) ? inMemory(table) : undefined;
  };
  const lexicon = lexiconOf(dictionary);
  return {
    lexicon,
    context: model('context', 'context'),
    target: model('target', 'viterbi'),
    derived: uses('derived')
      ? derivedTranslator(lexicon.entries, async () => dictionary)
      : undefined,
  };
}
