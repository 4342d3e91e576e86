import { borrowContext, fittingSide, learnContext } from '../engine/context';
import { glossLines, modelsFor } from '../engine/gloss-lines';
import { openItem, type OpenSide } from '../engine/open-item';
import { recogniseLines, type Recognised } from '../engine/recognise-lines';
import type { ReadOptions } from '../formats/options';
import { readPtd } from '../formats/ptd/item-file';
import type { Item } from '../item/item';
import { hasModel, hasSentenceModels, hasStaleContext, modelName } from '../item/models';
import { requireLanguage } from '../language/load';
import { packId } from '../language/pack/shipped';
import { InputError, locate } from '../ptd/errors';
import { arrow, type Languages } from '../ptd/languages';
import { counted } from '../text/numbers';
import { glossLine } from '../translate/gloss';
import { isGuess, type TranslatorPart } from '../translate/translator';
import { openAll, standardInputLines } from './files';
import { directionOf, readArguments } from './input';
import { loadShipped, pairNamedBy, readWithSentences } from './shipped';
import { printable, tell, withProgress } from './terminal';

export interface GlossOptions extends ReadOptions {
  readonly use?: readonly TranslatorPart[];
  readonly glossary?: string;
  readonly model?: string;
  readonly alone?: boolean;
  readonly json?: boolean;
}

/** With this share of its words unknown, the text is likely in the other language. */
const MANY_UNKNOWN = 1 / 3;

export async function runGloss(file: string, options: GlossOptions): Promise<void> {
  const { use, model, glossary, json } = options;
  const pair = pairNamedBy(file);
  let item = await (pair
    ? loadShipped(directionOf(pair, options), readWithSentences)
    : readArguments([file], options));
  if (model)
    item = await inFile(model, async () =>
      borrowContext(item, await readPtd((await openAll([model]))[0])),
    );
  const glossaries = glossary
    ? [await inFile(glossary, () => glossaryIn(glossary, item.dictionaries[0]))]
    : [];
  const text = await recogniseLines(standardInputLines(options.encoding));
  const open = openItem(await withContext(item, file, text.input, use));
  const { from } = open.languages;
  const needsPack = text.input === 'text' && (use?.includes('context') ?? true);
  // Glossing would go on without context, and a script would never know.
  if (needsPack && open.analysers[modelName('context', 0)] === packId(from))
    await requireLanguage(from, 'tagger');
  let [words, unknown, guessed] = [0, 0, 0];
  await inFile('standard input', async () => {
    for await (const sentence of glossLines(text, { item: open, side: 0 }, { use, glossaries })) {
      // Piped output is left plain, for scoring.
      const line = glossLine(sentence.words, process.stdout.isTTY ? '(?)' : '');
      console.log(json ? JSON.stringify(sentence.nodes ?? sentence.words) : printable(line));
      for (const { source, candidates, chosen } of sentence.words) {
        if (/^\p{Ll}/u.test(source))
          [words, unknown] = [words + 1, unknown + +candidates.every(isGuess)];
        if (candidates.length && isGuess(candidates[chosen])) guessed++;
      }
    }
  });
  if (guessed && !json)
    tell(`${counted(guessed, 'word')} had to be guessed; --json shows which, and how.`);
  if (unknown >= MANY_UNKNOWN * words && unknown > 1 && open.directionCount > 1)
    tell(
      `Many words are unknown. This was ${arrow(open.languages)}; --from chooses the other direction.`,
    );
}

export function inFile<T>(file: string, work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => {
    throw locate(error, { file });
  });
}

export async function glossaryIn(file: string, languages: Languages): Promise<OpenSide> {
  const glossary = await readArguments([file], {}, languages);
  return { item: openItem(glossary), side: fittingSide(languages, glossary) };
}

/** Says when there is no context model, or learns one if `--use` asks for it. */
async function withContext(
  item: Item,
  file: string,
  input: Recognised['input'],
  use?: readonly TranslatorPart[],
): Promise<Item> {
  const open = openItem(item);
  if (
    hasModel(open, modelsFor(open, input) === 'trees' ? 'tree-context' : 'context') &&
    !(input === 'text' && item.memory && hasStaleContext(open))
  )
    return item;
  if (input === 'text' && hasStaleContext(open) && item.memory) {
    tell(
      `${file}: Its context is from an earlier version, and is learned again. To keep the new one, run ptd convert --sentences.`,
    );
    return withProgress((stage) => learnContext(item, stage));
  }
  const hasTrees = hasModel(open, 'tree-context');
  const remedy =
    input === 'trees'
      ? 'trees; ptd align learns one from CoNLL-U'
      : hasTrees
        ? 'plain text; this was learned from trees, so give it CoNLL-U'
        : hasSentenceModels(open)
          ? 'these languages; its own is from another analyser'
          : 'plain text; ptd align --context learns one, and --model names one';
  if (!use)
    tell(
      `${file}: Each word gets its commonest translation. There is no context model for ${remedy}.`,
    );
  if (!use?.includes('context') && !use?.includes('viterbi')) return item;
  if (input === 'trees' || hasTrees || !item.memory)
    throw new InputError(`it has no context model for ${remedy}`, { file });
  return withProgress((stage) => learnContext(item, stage));
}
