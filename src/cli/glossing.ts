import { locate } from '../ptd/errors';
import { arrow } from '../ptd/language';
import { counted } from '../text/numbers';
import type { Dictionaries } from '../translate/dictionaries';
import { glosser, glossLine, type Glossed } from '../translate/gloss';
import { isGuess } from '../translate/translator';
import { parseConllu } from '../trees/conllu';
import { deepTree } from '../trees/deep-tree';
import { isComment, looksLikeConllu } from '../trees/looks-like-conllu';
import { transferrer } from '../trees/transfer';
import type { GlossOptions } from './commands/gloss';
import { standardInputLines } from './files';
import { dictionariesOf, glossaryIn, modelsIn } from './gloss-dictionaries';
import { readItem } from './input';
import { printable, tell } from './terminal';

type Lines = AsyncIterable<readonly string[]>;

/** A sentence's words, and what `--json` prints for it. */
interface Result {
  readonly words: readonly Glossed[];
  readonly details: unknown;
}

export async function runGloss(file: string, options: GlossOptions): Promise<void> {
  const read = await readItem([file], options);
  const item = options.model ? { ...read, models: await modelsIn(options.model, read) } : read;
  const glossaries = options.glossary ? [await glossaryIn(options.glossary, item)] : [];
  const { lines, isConllu } = await recognised(standardInputLines(options.encoding));
  const all = [...glossaries, await dictionariesOf(item, file, isConllu, options.use)];
  const [{ from }] = item.dictionaries;
  let [words, unknown, guessed] = [0, 0, 0];
  try {
    for await (const result of isConllu ? transferred(lines, all, from) : glossed(lines, all)) {
      // Piped output is left plain, for scoring.
      const line = glossLine(result.words, process.stdout.isTTY ? '(?)' : '');
      console.log(options.json ? JSON.stringify(result.details) : printable(line));
      for (const { source, candidates, chosen } of result.words) {
        if (/^\p{Ll}/u.test(source))
          [words, unknown] = [words + 1, unknown + +candidates.every(isGuess)];
        if (candidates.length && isGuess(candidates[chosen])) guessed++;
      }
    }
  } catch (error) {
    throw locate(error, { file: 'standard input' });
  }
  if (guessed && !options.json)
    tell(`${counted(guessed, 'word')} had to be guessed; --json shows which, and how.`);
  if (unknown >= words / 3 && unknown > 1 && item.dictionaries.length > 1)
    tell(
      `Many words are unknown. This was ${arrow(item.dictionaries[0])}; --from chooses the other direction.`,
    );
}

async function* glossed(batches: Lines, all: readonly Dictionaries[]): AsyncIterable<Result> {
  const gloss = glosser(all);
  let line = 0;
  for await (const sentences of batches) {
    for (const sentence of sentences) {
      line++;
      const words = await gloss(sentence).catch((error: unknown) => {
        throw locate(error, { line });
      });
      yield { words, details: words };
    }
  }
}

async function* transferred(
  batches: Lines,
  all: readonly Dictionaries[],
  from: string | null,
): AsyncIterable<Result> {
  const transfer = transferrer(all);
  for await (const { words } of parseConllu(batches)) {
    const nodes = await transfer(deepTree(words, from));
    yield { words: nodes.map(({ lemmas }) => lemmas), details: nodes };
  }
}

/** Reads as far as the first line that is no comment, and then gives all the lines. */
async function recognised(batches: Lines): Promise<{ lines: Lines; isConllu: boolean }> {
  const source = batches[Symbol.asyncIterator]();
  const held: (readonly string[])[] = [];
  let first: string | undefined;
  while (first === undefined) {
    const next = await source.next();
    if (next.done) break;
    held.push(next.value);
    first = next.value.find((line) => !isComment(line));
  }
  async function* lines(): Lines {
    yield* held;
    yield* { [Symbol.asyncIterator]: () => source };
  }
  return { lines: lines(), isConllu: looksLikeConllu(held.flat().slice(0, 200).join('\n')) };
}
