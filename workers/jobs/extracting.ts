import { extract } from '../../src/corpus/extract';
import type { Corpus } from '../../src/corpus/plan';
import { nothingUsable, survey } from '../../src/corpus/survey';
import { languageOfFile } from '../../src/corpus/plain-lines';
import type { ReadOptions } from '../../src/formats/options';
import { itemName } from '../../src/import/file-names';
import { InputError } from '../../src/ptd/errors';
import { turnSentences } from '../../src/ptd/sentences';
import { withSideFirst, type Item } from '../../src/ptd/item';
import { languagesFit, reversed, type Languages } from '../../src/ptd/language';
import { loadSentences } from '../../src/store/content';
import type { StoredItem } from '../../src/store/records';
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
    const name = itemName(languageOfFile(paths[0]).stem || 'Corpus');
    const problem = found.usable === 0 && found.isComplete ? nothingUsable(found) : undefined;
    return {
      kind: 'corpus',
      paths,
      name,
      addTo: null,
      formats,
      hasLinks: Boolean(links),
      problem,
      ...found,
      understanding: { ...understanding, choices },
    };
  } catch (error) {
    return { kind: 'failed', paths, failure: toFailure(error), understanding };
  }
}

/** With `existing`, its sentences and the new ones are aligned together, in its own direction. */
export async function extractItem(
  corpus: Corpus,
  reading: ReadOptions,
  name: string,
  languages: Languages,
  existing?: StoredItem,
): Promise<Item> {
  const isTurned = existing && !languagesFit(existing.languages, languages);
  if (existing && isTurned && !languagesFit(existing.languages, reversed(languages))) {
    throw new InputError(`“${existing.about.name}” has other languages.`);
  }
  const earlier = existing && (await loadSentences(existing));
  const item = await extract(corpus, {
    name: existing?.about.name ?? name,
    languages,
    reading,
    earlier: earlier && isTurned ? turnSentences(earlier) : earlier,
    // Other aligners' links count the tokens between spaces.
    tokenized: Boolean(corpus.links),
    onProgress: stage(`Extracting ${existing?.about.name ?? name}`),
  });
  return withSideFirst(item, isTurned ? 1 : 0);
}
