import { linesFit } from '../aligners/lexical-table';
import { baseName, plainName, type InputFile, type Progress } from '../../io/input-file';
import { encodingOf, forgivingTextChunks, linesOf } from '../../io/text';
import { InputError } from '../../ptd/errors';
import type { LanguageTag } from '../../ptd/languages';
import { isCommonLanguage, parseLanguageTag } from '../../text/language-tags';
import { counted } from '../../text/numbers';
import { SKIPPED_UNITS, type CorpusReader, type SignedCorpusReader } from './unit';

/** Far past the limit on a segment, so that a line which is cut here is skipped in any format. */
const LONGEST_LINE = 1 << 20;

export function lines(
  file: InputFile,
  encoding: string | undefined,
  onProgress?: Progress,
): AsyncIterable<string[]> {
  return linesOf(forgivingTextChunks(file, encodingOf(file, encoding), onProgress), LONGEST_LINE);
}

/** The language in a name such as `news.en`, `book_pt-BR.txt` or `en.txt`, and what is left of the name. */
export function languageOfFile(path: string): { language: LanguageTag; stem: string } {
  const name = plainName(path).replace(/\.te?xt$/i, '');
  const match = /(?:^|[._ -])([a-z]{2,3}(?:[-_][A-Z]{2})?|[A-Z]{2})$/.exec(name);
  const language = parseLanguageTag(match?.[1] ?? '');
  // As a code, `src` is Sardinian.
  return match && match[1] !== 'src' && isCommonLanguage(language)
    ? { language, stem: name.slice(0, match.index) }
    : { language: null, stem: name };
}

export async function* batchesOf(
  file: InputFile,
  encoding: string | undefined,
  readsAhead: boolean,
  onProgress?: Progress,
): AsyncGenerator<string[], void> {
  const held: string[][] = [];
  for await (const batch of lines(file, encoding, onProgress)) {
    if (readsAhead) held.push(batch);
    else yield batch;
  }
  for (let batch = held.shift(); batch; batch = held.shift()) yield batch;
}

class Length {
  lines = 0;
  lastFilled = 0;

  add(batch: readonly string[]): void {
    const last = batch.findLastIndex((line) => line.trim());
    if (last >= 0) this.lastFilled = this.lines + last + 1;
    this.lines += batch.length;
  }
}

export const parallelReader: CorpusReader = {
  id: 'parallel',
  label: 'Line-aligned text',
  async *read(files, { options, onProgress }) {
    const languages = files.map(({ path }) => languageOfFile(path).language);
    const sources = batchesOf(
      files[0],
      options.encoding,
      files.every(({ isXz }) => isXz),
    );
    const lengths = [new Length(), new Length()];
    try {
      // Before the second file is opened, which would hold the xz decoder.
      let waiting = (await sources.next()).value ?? [];
      lengths[0].add(waiting);
      for await (const targets of lines(files[1], options.encoding, onProgress)) {
        while (waiting.length < targets.length) {
          const next = await sources.next();
          if (next.done) break;
          lengths[0].add(next.value);
          waiting = waiting.concat(next.value);
        }
        yield waiting.splice(0, targets.length).map((source, i) => ({
          variants: [source, targets[i]].map((text, side) => ({ language: languages[side], text })),
          line: lengths[1].lines + i + 1,
        }));
        lengths[1].add(targets);
      }
      for await (const batch of sources) lengths[0].add(batch);
    } finally {
      await sources.return();
    }
    // Blank lines at the end of one file are an editor's doing.
    if (lengths.some(({ lastFilled }, side) => lastFilled > lengths[1 - side].lines)) {
      const [first, second] = files.map(
        ({ path }, side) => `${baseName(path)} has ${counted(lengths[side].lines, 'line')}`,
      );
      throw new InputError(`${first} and ${second}; line-aligned files must have as many`);
    }
  },
};

/** The look-ahead keeps a line's leading spaces from being tried in every split. */
const BARS = '(?! ).*\\|\\|\\|.*';

export const barsReader: SignedCorpusReader = {
  id: 'bars',
  label: 'Sentence pairs with |||',
  recognises: (_, text) => linesFit(text, BARS) && !linesFit(text, `${BARS}\\|\\|\\|.*`),
  async *read([file], { options, onProgress }) {
    let line = 0;
    for await (const batch of lines(file, options.encoding, onProgress)) {
      yield batch.map((pair) => {
        const texts = pair.split('|||');
        const fault =
          texts.length === 2
            ? undefined
            : pair.trim()
              ? SKIPPED_UNITS.malformed
              : SKIPPED_UNITS.empty;
        return { variants: texts.map((text) => ({ language: null, text })), line: ++line, fault };
      });
    }
  },
};
