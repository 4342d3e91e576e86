import { readPtd } from '../formats/ptd/item-file';
import { estimateReverse, lexiconOf } from '../lookup/lexicon';
import { InputError } from '../ptd/errors';
import { modelName, withSideFirst, type Item, type ModelKind, type Models } from '../ptd/item';
import { arrow, languagesFit, reversed } from '../ptd/language';
import { inMemory, type PagedTable } from '../ptd/paged-table';
import { derivedTranslator } from '../translate/derive/derived';
import type { Dictionaries } from '../translate/dictionaries';
import { trainModels } from '../translate/train';
import { openAll } from './aligning';
import type { Part } from './commands/gloss';
import { readItem } from './input';
import { tell, withProgress } from './terminal';

/** The side of `other` that runs as `item` does. */
function fittingSide(
  { dictionaries: [own] }: Item,
  { dictionaries: [other] }: Item,
  file: string,
): number {
  const side = [other, reversed(other)].findIndex((languages) => languagesFit(languages, own));
  if (side < 0) throw new InputError(`this is for ${arrow(other)}, not ${arrow(own)}`, { file });
  return side;
}

export async function modelsIn(file: string, item: Item): Promise<Models> {
  const other = await readPtd((await openAll([file]))[0]);
  const { models } = withSideFirst(other, fittingSide(item, other, file));
  if (!models) throw new InputError('it has no context model', { file });
  return models;
}

export async function glossaryIn(file: string, item: Item): Promise<Dictionaries> {
  const glossary = await readItem([file], {}, item.dictionaries[0]);
  const [dictionary] = glossary.dictionaries;
  return {
    lexicon: lexiconOf(
      fittingSide(item, glossary, file) ? estimateReverse(dictionary) : dictionary,
    ),
  };
}

/** The parts that were asked for, or all that the item has. */
export async function dictionariesOf(
  item: Item,
  file: string,
  forTrees: boolean,
  use?: readonly Part[],
): Promise<Dictionaries> {
  const [context, target] = forTrees
    ? (['tree-context', 'tree-target'] as const)
    : (['context', 'target'] as const);
  let { models } = item;
  if (!models?.[modelName(context, 0)]) {
    const lack = `no context model for ${forTrees ? 'trees; ptd align learns one from CoNLL-U' : models?.[modelName('tree-context', 0)] ? 'plain text; this was learned from trees, so give it CoNLL-U' : 'plain text; ptd align --context learns one, and --model names one'}`;
    if (!use) tell(`${file}: Each word gets its commonest translation. There is ${lack}.`);
    else if (use.includes('context') || use.includes('viterbi')) {
      if (forTrees || models || !item.sentences) throw new InputError(`it has ${lack}`, { file });
      models = await withProgress('Learning context', (onProgress) =>
        trainModels(item, { onProgress }),
      );
    }
  }
  const uses = (part: Part): boolean => use?.includes(part) ?? true;
  const model = (kind: ModelKind, part: Part): PagedTable | undefined => {
    const table = models?.[modelName(kind, 0)];
    return table && uses(part) ? inMemory(table) : undefined;
  };
  const [dictionary] = item.dictionaries;
  const lexicon = lexiconOf(dictionary);
  return {
    lexicon,
    context: model(context, 'context'),
    target: model(target, 'viterbi'),
    derived: uses('derived') ? derivedTranslator(lexicon, async () => dictionary) : undefined,
  };
}
