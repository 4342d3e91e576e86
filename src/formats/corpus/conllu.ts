import { baseName, type InputFile } from '../../io/input-file';
import { parseConllu, type ParsedSentence, type Word } from '../../language/trees/conllu';
import { looksLikeConllu } from '../../language/trees/looks-like-conllu';
import { TOKEN_BREAK } from '../../memory/segment';
import { InputError, locate } from '../../ptd/errors';
import type { LanguageTag } from '../../ptd/languages';
import { isCommonLanguage, parseLanguageTag } from '../../text/language-tags';
import { counted } from '../../text/numbers';
import { batchesOf, languageOfFile } from './plain-lines';
import type { SignedCorpusReader, Unit } from './unit';

/** Enough to tell a language by. */
const BATCH = 200;

/** `news.en.conllu`, or `en_pud-ud-test.conllu` as Universal Dependencies names its files. */
export function languageOfTreebank(path: string): { language: LanguageTag; stem: string } {
  const name = baseName(path).replace(/\.conll-?u?\b.*/i, '');
  const last = languageOfFile(name);
  const first = parseLanguageTag(/^([a-z]{2,3})_.*-ud-/.exec(name)?.[1] ?? '');
  return !last.language && isCommonLanguage(first)
    ? { language: first, stem: name.replace(/^[a-z]+_/, '') }
    : last;
}

/** With a token for each word. */
export function textOf(words: readonly Word[]): string {
  return words
    .map(
      ({ form }, i) =>
        (i === 0 ? '' : words[i - 1].isSpacedAfter ? ' ' : TOKEN_BREAK) +
        form.replace(/[\s\p{Cc}]/gu, '\u00a0'),
    )
    .join('');
}

async function* sentencesOf(
  file: InputFile,
  lines: AsyncIterable<string[]>,
): AsyncGenerator<ParsedSentence, void> {
  try {
    yield* parseConllu(lines);
  } catch (error) {
    throw locate(error, { file: file.path });
  }
}

export const conlluReader: SignedCorpusReader = {
  id: 'conllu',
  label: 'CoNLL-U trees',
  recognises: ({ path }, text) =>
    looksLikeConllu(text, { mayBeFaulty: false }) ||
    (/\.conllu\b/i.test(baseName(path)) && text.trim() !== ''),
  async *read(files, { options, onProgress }) {
    if (files.length !== 2)
      throw new InputError(
        'CoNLL-U needs its translation beside it: add both files together, with their sentences in the same order',
      );
    const languages = files.map(({ path }) => languageOfTreebank(path).language);
    const sides = files.map((file, side) =>
      sentencesOf(
        file,
        batchesOf(
          file,
          options.encoding,
          side === 0 && files.every(({ isXz }) => isXz),
          side ? onProgress : undefined,
        ),
      ),
    );
    const batch: Unit[] = [];
    try {
      for (let count = 0, agreed = 0; ; count++) {
        const pair = [(await sides[0].next()).value, (await sides[1].next()).value];
        const [source, target] = pair;
        if (source && target) {
          if (source.id !== undefined && source.id === target.id) agreed++;
          else if (agreed === count && count >= 2 && source.id && target.id)
            throw new InputError(
              `this is sentence “${target.id}”, beside “${source.id}” in ${baseName(files[0].path)}; one of the files lacks a sentence`,
              { file: files[1].path, line: target.line },
            );
          const variants = [source, target].map((parsed, side) => ({
            language: languages[side],
            text: parsed.text ?? '',
            parsed,
          }));
          if (batch.push({ variants, line: source.line, id: source.id }) === BATCH)
            yield batch.splice(0);
          continue;
        }
        const longer = pair.findIndex(Boolean);
        if (longer < 0) return yield batch;
        throw new InputError(
          `this sentence has no partner, since ${baseName(files[1 - longer].path)} ends after ${counted(count, 'sentence')}`,
          { file: files[longer].path, line: pair[longer]?.line },
        );
      }
    } finally {
      for (const side of sides) await side.return();
    }
  },
};
