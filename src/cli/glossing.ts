import { borrowContext, learnContext } from '../engine/extracting/context';
import { glossLines, modelsFor } from '../engine/sentences/gloss-lines';
import { openItem } from '../engine/items/open-item';
import { recogniseLines, type Recognised } from '../engine/sentences/recognise-lines';
import { readPtd } from '../formats/ptd/read';
import type { Item } from '../item/item';
import { hasModel, hasSentenceModels, modelName } from '../item/models';
import { requireLanguage } from '../language/load';
import { packId } from '../language/pack/shipped';
import { InputError } from '../ptd/errors';
import { counted } from '../text/numbers';
import { glossLine } from '../translate/show';
import { isGuess, type TranslatorPart } from '../translate/transfer/translator';
import { openAll, standardInputLines } from './files';
import { directionOf, readArguments } from './input';
import {
  doubtDirection,
  glossariesIn,
  inFile,
  renewed,
  type SentenceOptions,
} from './sentence-input';
import { pairNamedBy, shipped } from './shipped';
import { printable, tell, withProgress } from './terminal';

export async function runGloss(file: string, options: SentenceOptions): Promise<void> {
  const { use, model, glossary, json } = options;
  const pair = pairNamedBy(file);
  let item = await (pair
    ? shipped.load(directionOf(pair, options), 'sentences')
    : readArguments([file], options));
  if (model)
    item = await inFile(model, async () =>
      borrowContext(item, await readPtd((await openAll([model]))[0])),
    );
  const glossaries = await glossariesIn(glossary, item.dictionaries[0]);
  const text = await recogniseLines(standardInputLines(options.encoding));
  if (text.input === 'text' && !model) item = await renewed(item, file, options);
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
  if (open.directionCount > 1) doubtDirection(unknown, words, open.languages);
}

/** Says when there is no context model, or learns one if `--use` asks for it. */
async function withContext(
  item: Item,
  file: string,
  input: Recognised['input'],
  use?: readonly TranslatorPart[],
): Promise<Item> {
  const open = openItem(item);
  if (hasModel(open, modelsFor(open, input) === 'trees' ? 'tree-context' : 'context')) return item;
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
  if (input === 'trees' || hasTrees || !open.memory)
    throw new InputError(`it has no context model for ${remedy}`, { file });
  return withProgress((stage) => learnContext(item, stage));
}
