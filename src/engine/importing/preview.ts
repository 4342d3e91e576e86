import { conlluReader, languageOfTreebank } from '../../formats/corpus/conllu';
import { languageOfFile } from '../../formats/corpus/plain-lines';
import { languageOfSubtitles } from '../../formats/corpus/subtitles';
import type { Corpus } from '../../formats/corpus/unit';
import { itemName } from '../../formats/drop/file-names';
import type { DictionaryFiles } from '../../formats/drop/group-dictionaries';
import { readDictionary, readerFor } from '../../formats/drop/read';
import { nothingUsable, remarksOn, survey, type Survey } from '../../formats/drop/survey';
import type { Choice, Layout, ReadOptions } from '../../formats/options';
import { READERS } from '../../formats/readers';
import { Report } from '../../formats/report';
import { baseName, type Stage } from '../../io/input-file';
import { encodingOf } from '../../io/text';
import type { CountBy } from '../../item/count-by';
import type { Item } from '../../item/item';
import { guessLanguages } from '../../language/guess-language';
import { isPlainList } from '../../lookup/plain-list';
import { sampleEntries } from '../../lookup/sample';
import { findEntry, type Dictionary, type Entry } from '../../ptd/dictionary';
import { hashOf } from '../../ptd/hash';
import { languagesFit, reversed, type Languages } from '../../ptd/languages';
import { commentCount } from '../../ptd/notes';
import { toFailure, type Failure } from '../failure';

/** How a file was understood, and what the user may change. */
export interface Understanding {
  readonly format: string | null;
  readonly formats: readonly { readonly id: string; readonly label: string }[];
  readonly encoding: string;
  readonly options: ReadOptions;
  readonly layout?: Layout;
  /** Two files, with a direction each. */
  readonly isPair?: boolean;
  readonly choices: readonly Choice[];
  /** The languages that a dictionary's file has terms in. */
  readonly languages?: readonly string[];
}

interface DictionaryPreview {
  readonly kind: 'dictionary';
  /** These two are guesses, for the user to correct. */
  name: string;
  languages: Languages;
  readonly hash: string;
  /** For each direction. */
  readonly sizes: readonly { readonly words: number; readonly translations: number }[];
  readonly notes: number;
  readonly sample: readonly Entry[];
  /** Its probabilities tell something. */
  readonly hasFigures: boolean;
  readonly remarks: readonly string[];
}

interface CorpusPreview extends Omit<Survey, 'languages'> {
  readonly kind: 'corpus';
  name: string;
  languages: Languages;
  /** The id of the item that the sentences join, if the user chooses one. */
  addTo: string | null;
  countBy?: CountBy;
  readonly formats: readonly string[];
  readonly hasLinks: boolean;
  readonly hasTrees: boolean;
  readonly remarks: readonly string[];
  /** Why these languages would give nothing. */
  readonly problem?: string;
}

type Outcome =
  | DictionaryPreview
  | CorpusPreview
  | { readonly kind: 'backup'; readonly names: readonly string[]; readonly stars: number }
  | { readonly kind: 'failed'; readonly failure: Failure };

type Unnumbered = Outcome & {
  readonly paths: readonly string[];
  readonly understanding?: Understanding;
};
export type Preview = Unnumbered & { readonly id: number };

const SAMPLE_ENTRIES = 5;

export async function previewDictionary(
  candidate: DictionaryFiles,
  options: ReadOptions,
  stage: Stage,
): Promise<{ item?: Item; preview: Unnumbered }> {
  const { file, reverse } = candidate;
  const report = new Report();
  const paths = reverse ? [file.path, reverse.path] : [file.path];
  const described = (outcome: Outcome): Unnumbered => ({
    ...outcome,
    paths: options.exchanged ? [...paths].reverse() : paths,
    understanding: {
      format: readerFor(candidate, options)?.id ?? null,
      formats: [
        ...READERS.map(({ id, label }) => ({ id, label })),
        { id: 'sentences', label: 'Table of sentences, to extract from' },
      ],
      encoding: encodingOf(file, options.encoding),
      options,
      layout: report.layout,
      isPair: reverse !== undefined,
      choices: report.choices,
      languages: [
        ...report.languages,
        ...report.choices.flatMap(({ options: { from, to } }) => [from ?? [], to ?? []].flat()),
      ],
    },
  });
  try {
    const { item, remarks, languagesAreGuessed } = await readDictionary(
      candidate,
      options,
      report,
      stage(`Reading ${baseName(file.path)}`),
    );
    const [first] = item.dictionaries;
    const sample = sampleEntries(first, SAMPLE_ENTRIES);
    const preview = described({
      kind: 'dictionary',
      name: item.about.name,
      languages: likelyLanguages(first, languagesAreGuessed),
      hash: await hashOf(first),
      sizes: item.dictionaries.map(({ words, targetIds }) => ({
        words: words.length,
        translations: targetIds.length,
      })),
      notes: item.notes ? commentCount(item.notes) : 0,
      sample,
      hasFigures: !sample.every(({ word }) => isPlainList(findEntry(first, word) as Entry)),
      remarks,
    });
    return { item, preview };
  } catch (error) {
    return { preview: described({ kind: 'failed', failure: toFailure(error) }) };
  }
}

export async function previewCorpus(
  corpus: Corpus,
  options: ReadOptions,
  stage: Stage,
): Promise<Unnumbered> {
  const { parts, links } = corpus;
  const paths = [...parts.flatMap(({ files }) => files), ...(links ? [links] : [])].map(
    ({ path }) => path,
  );
  const understanding = {
    format: 'corpus',
    formats: [],
    encoding: options.encoding ?? 'utf-8',
    options,
    choices: [],
  };
  stage('Looking at the sentences');
  try {
    const found = await survey(corpus, options);
    const isTable = parts.length === 1 && parts[0].reader.id === 'sentences';
    const format = parts[0].files[0].parts ? 'xlsx' : 'table';
    const choices = isTable
      ? [{ label: 'Read it as a glossary instead', options: { format } }]
      : [];
    const hasTrees = parts.some(({ reader }) => reader === conlluReader);
    const isFilm = parts[0].reader.id === 'subtitles';
    const nameOf = hasTrees ? languageOfTreebank : isFilm ? languageOfSubtitles : languageOfFile;
    return {
      kind: 'corpus',
      paths,
      name: itemName(nameOf(paths[0]).stem || 'Corpus'),
      addTo: null,
      formats: [...new Set(parts.map(({ reader }) => reader.label))],
      hasLinks: Boolean(links),
      hasTrees,
      problem: found.usable === 0 && found.isComplete ? nothingUsable(found) : undefined,
      remarks: await remarksOn(corpus, options, found.languages),
      ...found,
      understanding: { ...understanding, choices },
    };
  } catch (error) {
    return { kind: 'failed', paths, failure: toFailure(error), understanding };
  }
}

/** A file's name may give the pair the wrong way round, which its commonest words then show. */
function likelyLanguages(dictionary: Dictionary, areFromName: boolean): Languages {
  const { from, to } = dictionary;
  if (!areFromName) return { from, to };
  const guess = guessLanguages(dictionary);
  if (!from || !to) return guess;
  const isTurned =
    guess.from &&
    guess.to &&
    guess.from !== guess.to &&
    languagesFit(reversed(guess), { from, to });
  return isTurned ? { from: to, to: from } : { from, to };
}
