import { linesFit } from '../formats/aligners/lexical-table';
import { baseName, plainName, type InputFile, type Progress } from '../io/input-file';
import { encodingOf, forgivingTextChunks, linesOf } from '../io/text';
import { InputError } from '../ptd/errors';
import type { Language } from '../ptd/language';
import { isCommonLanguage, parseLanguageTag } from '../text/language-tags';
import { counted } from '../text/numbers';
import { SKIPPED_UNITS, type CorpusReader, type SignedCorpusReader } from './unit';

function lines(
  file: InputFile,
  encoding: string | undefined,
  onProgress?: Progress,
): AsyncIterable<string[]> {
  return linesOf(forgivingTextChunks(file, encodingOf(file, encoding), onProgress));
}

/** The language in a name such as `news.en`, `book_pt-BR.txt` or `en.txt`, and what is left of the name. */
export function languageOfFile(path: string): { language: Language; stem: string } {
  const name = plainName(path).replace(/\.te?xt$/i, '');
  const match = /(?:^|[._ -])([a-z]{2,3}(?:[-_][A-Z]{2})?|[A-Z]{2})$/.exec(name);
  const language = parseLanguageTag(match?.[1] ?? '');
  return match && isCommonLanguage(language)
    ? { language, stem: name.slice(0, match.index) }
    : { language: null, stem: name };
}

export const parallelReader: CorpusReader = {
  id: 'parallel',
  label: 'Line-aligned text',
  async *read(files, { options, onProgress }) {
    const languages = files.map(({ path }) => languageOfFile(path).language);
    // One file after the other, since the xz decoder serves one at a time.
    const sources: string[] = [];
    for await (const batch of lines(files[0], options.encoding))
      for (const line of batch) sources.push(line);
    let [count, filled] = [0, 0];
    const sourcesFilled = sources.findLastIndex((line) => line.trim()) + 1;
    for await (const batch of lines(files[1], options.encoding, onProgress)) {
      const units = batch.flatMap((target) => {
        const source = sources[count] as string | undefined;
        sources[count++] &&= '';
        if (target.trim()) filled = count;
        return source === undefined
          ? []
          : [
              {
                variants: [source, target].map((text, i) => ({ language: languages[i], text })),
                line: count,
              },
            ];
      });
      yield units;
    }
    // Blank lines at the end of one file are an editor's doing.
    if (filled > sources.length || sourcesFilled > count) {
      const [first, second] = files.map(({ path }) => baseName(path));
      throw new InputError(
        `${first} has ${counted(sources.length, 'line')} and ${second} has ${counted(count, 'line')}; line-aligned files must have as many`,
      );
    }
  },
};

export const barsReader: SignedCorpusReader = {
  id: 'bars',
  label: 'Sentence pairs with |||',
  recognises: (_, text) =>
    linesFit(text, '.*\\|\\|\\|.*') && !linesFit(text, '.*\\|\\|\\|.*\\|\\|\\|.*'),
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
