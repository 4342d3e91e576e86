/** The source side of a translator's file as a text, with the translations that it has. */
import type { InputFile } from '../../io/input-file';
import { readable } from '../../memory/segment';
import { LIMITS } from '../../ptd/limits';
import { pairOf, pick } from '../corpus/pairs';
import { readCorpus } from '../corpus/read-corpus';
import type { CorpusReader } from '../corpus/unit';
import { survey } from '../drop/survey';
import type { ReadOptions } from '../options';
import { Report } from '../report';
import { tidy, tooLong, type TextDocument } from './document';

export async function bilingual(
  reader: CorpusReader,
  file: InputFile,
  options: ReadOptions,
): Promise<Omit<TextDocument, 'name'>> {
  const corpus = { parts: [{ reader, files: [file] }] };
  const { languages } = await survey(corpus, options);
  const [sources, targets]: string[][] = [[], []];
  const unusable = new Report();
  let length = 0;
  const { remarks } = await readCorpus(corpus, { options }, (unit) => {
    const { skipped } = pairOf(unit, languages, true);
    const [source, target] = pick(unit.variants, languages).map((each) =>
      each ? tidy(readable(each)) : '',
    );
    if (!source) return skipped;
    if ((length += source.length) > LIMITS.documentLength) throw tooLong();
    sources.push(source);
    targets.push(unit.fault ? '' : target);
    if (skipped && !targets.at(-1)) unusable.skip(skipped, unit.line);
    return undefined;
  });
  const translated = { language: languages.to, paragraphs: targets, remarks: unusable.sentences() };
  return {
    paragraphs: sources,
    isSegmented: true,
    language: languages.from,
    remarks,
    translated: targets.some(Boolean) ? translated : undefined,
  };
}
