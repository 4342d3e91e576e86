import { conlluReader, languageOfTreebank } from '../../src/corpus/conllu';
import { extract } from '../../src/corpus/extract';
import type { Corpus } from '../../src/corpus/plan';
import { nothingUsable, survey } from '../../src/corpus/survey';
import { languageOfFile } from '../../src/corpus/plain-lines';
import type { ReadOptions } from '../../src/formats/options';
import { itemName } from '../../src/import/file-names';
import { InputError } from '../../src/ptd/errors';
import { turnSentences, type Sentences } from '../../src/ptd/sentences';
import { itemWithLanguages, withSideFirst, type About, type Item } from '../../src/ptd/item';
import { languagesFit, reversed, type Languages } from '../../src/ptd/language';
import { hasModel } from '../../src/store/records';
import { toFailure } from '../failure';
import type { Unnumbered } from './preview';
import { stage } from './progress';

export async function previewCorpus(corpus: Corpus, options: ReadOptions): Promise<Unnumbered> {
  const { parts, links } = corpus;
  const paths = [...parts.flatMap(({ files }) => files), ...(links ? [links] : [])].map(
    ({ path }) => path,
  );
  const formats = [...new Set(parts.map(({ reader }) => reader.label))];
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
    const choices = isTable
      ? [
          {
            label: 'Read it as a glossary instead',
            options: { format: parts[0].files[0].parts ? 'xlsx' : 'table' },
          },
        ]
      : [];
    const hasTrees = parts.some(({ reader }) => reader === conlluReader);
    const name = itemName(
      (hasTrees ? languageOfTreebank : languageOfFile)(paths[0]).stem || 'Corpus',
    );
    const problem = found.usable === 0 && found.isComplete ? nothingUsable(found) : undefined;
    return {
      kind: 'corpus',
      paths,
      name,
      addTo: null,
      formats,
      hasLinks: Boolean(links),
      hasTrees,
      problem,
      ...found,
      understanding: { ...understanding, choices },
    };
  } catch (error) {
    return { kind: 'failed', paths, failure: toFailure(error), understanding };
  }
}

/** What more sentences can be added to. */
export interface Joinable {
  readonly about: About;
  readonly languages: Languages;
  readonly sentences?: Sentences;
  readonly models?: readonly string[];
}

/** With `existing`, its sentences and the new ones are aligned together, in its own direction. */
export async function extractItem(
  corpus: Corpus,
  reading: ReadOptions,
  name: string,
  languages: Languages,
  existing?: Joinable,
): Promise<Item> {
  const turned = existing && isTurned(existing, languages);
  const earlier = existing?.sentences;
  const extracted = await extract(corpus, {
    name: existing?.about.name ?? name,
    languages,
    reading,
    earlier: earlier && turned ? turnSentences(earlier) : earlier,
    // Other aligners' links count the tokens between spaces.
    tokenized: Boolean(corpus.links),
    onProgress: stage(`Extracting ${existing?.about.name ?? name}`),
  });
  if (!existing) return extracted;
  const item = { ...extracted, about: { ...existing.about, ...extracted.about } };
  const grown = itemWithLanguages(withSideFirst(item, turned ? 1 : 0), existing.languages);
  if (!hasModel(existing, 'context')) return grown;
  const { trainModels } = await import('../../src/translate/train');
  return { ...grown, models: await trainModels(grown, { onProgress: stage('Learning context') }) };
}

function isTurned({ about, languages: own }: Joinable, languages: Languages): boolean {
  const back = reversed(languages);
  // Two varieties of one language fit either way round, so the exact tags come first.
  if (own.from !== own.to && own.from === back.from && own.to === back.to) return true;
  if (languagesFit(own, languages)) return false;
  if (languagesFit(own, back)) return true;
  throw new InputError(`“${about.name}” has other languages.`);
}
