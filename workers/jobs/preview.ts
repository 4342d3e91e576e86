import type { Survey } from '../../src/corpus/survey';
import type { Choice, Layout, ReadOptions } from '../../src/formats/options';
import { READERS } from '../../src/formats/readers';
import { Report } from '../../src/formats/report';
import type { Candidate } from '../../src/import/plan';
import { readCandidate, readerFor } from '../../src/import/read';
import { baseName } from '../../src/io/input-file';
import { encodingOf } from '../../src/io/text';
import { sampleEntries } from '../../src/lookup/sample';
import type { Dictionary, Entry } from '../../src/ptd/dictionary';
import { hashOf } from '../../src/ptd/hash';
import type { Item } from '../../src/ptd/item';
import type { Languages } from '../../src/ptd/language';
import { guessLanguages } from '../../src/text/guess-language';
import { toFailure, type Failure } from '../failure';
import { stage } from './progress';

/** How a file was understood, and what the user may change. */
export interface Understanding {
  readonly format: string | null;
  readonly formats: readonly { readonly id: string; readonly label: string }[];
  readonly encoding: string;
  readonly options: ReadOptions;
  readonly layout?: Layout;
  readonly choices: readonly Choice[];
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
  readonly remarks: readonly string[];
}

interface CorpusPreview extends Omit<Survey, 'languages'> {
  readonly kind: 'corpus';
  name: string;
  languages: Languages;
  /** The id of the item that the sentences join, if the user chooses one. */
  addTo: string | null;
  readonly formats: readonly string[];
  readonly hasLinks: boolean;
  readonly hasTrees: boolean;
  /** Why these languages would give nothing. */
  readonly problem?: string;
}

type Outcome =
  | DictionaryPreview
  | CorpusPreview
  | { readonly kind: 'backup'; readonly names: readonly string[]; readonly stars: number }
  | { readonly kind: 'failed'; readonly failure: Failure };

export type Unnumbered = Outcome & {
  readonly paths: readonly string[];
  readonly understanding?: Understanding;
};
export type Preview = Unnumbered & { readonly id: number };

const SAMPLE_ENTRIES = 5;

export async function previewCandidate(
  candidate: Candidate,
  options: ReadOptions,
): Promise<{ item?: Item; preview: Unnumbered }> {
  const { file, reverse } = candidate;
  const report = new Report();
  const described = (outcome: Outcome): Unnumbered => ({
    ...outcome,
    paths: reverse ? [file.path, reverse.path] : [file.path],
    understanding: {
      format: readerFor(candidate, options)?.id ?? null,
      formats: [
        ...READERS.map(({ id, label }) => ({ id, label })),
        { id: 'sentences', label: 'Table of sentences, to extract from' },
      ],
      encoding: encodingOf(file, options.encoding),
      options,
      layout: report.layout,
      choices: report.choices,
    },
  });
  try {
    const { item, remarks, languagesAreGuessed } = await readCandidate(
      candidate,
      options,
      report,
      stage(`Reading ${baseName(file.path)}`),
    );
    const [first] = item.dictionaries;
    const preview = described({
      kind: 'dictionary',
      name: item.about.name,
      languages: likelyLanguages(first, languagesAreGuessed),
      hash: await hashOf(first),
      sizes: item.dictionaries.map(({ words, targetIds }) => ({
        words: words.length,
        translations: targetIds.length,
      })),
      notes: item.notes?.targetIds.length ?? 0,
      sample: sampleEntries(first, SAMPLE_ENTRIES),
      remarks,
    });
    return { item, preview };
  } catch (error) {
    return { preview: described({ kind: 'failed', failure: toFailure(error) }) };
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
    to.startsWith(guess.from) &&
    from.startsWith(guess.to);
  return isTurned ? { from: to, to: from } : { from, to };
}
