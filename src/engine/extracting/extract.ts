/** From files of sentences to an item with two dictionaries and a memory. */
import type { Corpus } from '../../formats/corpus/unit';
import { planDrop, type Plan } from '../../formats/drop/plan';
import { survey } from '../../formats/drop/survey';
import type { ReadOptions } from '../../formats/options';
import { whyUnreadable } from '../../formats/unreadable';
import type { InputFile, Stage } from '../../io/input-file';
import { headText } from '../../io/text';
import { canCountBy } from '../../item/count-by';
import { itemWithLanguages, joining, withSideFirst, type Item } from '../../item/item';
import { modelName } from '../../item/models';
import { canParse, PACK_LANGUAGES } from '../../language/pack/shipped';
import { turnMemory } from '../../memory/pages';
import { InputError, type Place } from '../../ptd/errors';
import type { Languages } from '../../ptd/languages';
import { learnContext } from './context';
import { extractText } from './extract-text';
import type { Extraction } from './extraction-job';
import type { OpenItem } from '../items/open-item';

/** For files that the user says are sentences. `strays` are to be reported. */
export async function corpusIn(
  files: readonly InputFile[],
  place: Place,
): Promise<Pick<Plan, 'corpus' | 'strays'>> {
  const { corpus, dictionaries, strays } = await planDrop(files, 'sentences');
  if (dictionaries.length) {
    const [{ file, reader }] = dictionaries;
    const reason =
      reader && reader.id !== 'table'
        ? 'this is a dictionary, not a corpus'
        : file.head.includes(0)
          ? 'this is binary, or UTF-16 with no byte order mark; save it as UTF-8'
          : 'plain text needs its translation beside it, in a second file with as many lines';
    throw new InputError(
      file.head.length ? (whyUnreadable(file, headText(file)) ?? reason) : 'the file is empty',
      { file: file.path },
    );
  }
  if (corpus.parts.length === 0) throw new InputError('there is no corpus in it', place);
  return { corpus, strays };
}

/** Those that the user names, or else those that the files do. */
export async function languagesOfCorpus(corpus: Corpus, options: ReadOptions): Promise<Languages> {
  const { from, to } = options;
  return from && to ? { from, to } : (await survey(corpus, options)).languages;
}

export async function extract(corpus: Corpus, job: Extraction): Promise<Item> {
  const isParsed = corpus.parts.some(({ reader }) => reader.id === 'conllu');
  if (!isParsed && !canCountBy(job.countBy, job.languages))
    throw new InputError(
      job.countBy === 'trees'
        ? `trees need a parser for both languages, and there is one for ${PACK_LANGUAGES.filter(canParse).join(', ')}`
        : `lemmas need a language pack, and there are packs for ${PACK_LANGUAGES.join(', ')}`,
    );
  return isParsed || job.countBy === 'trees'
    ? (await import('./extract-trees')).extractTrees(corpus, job)
    : extractText(corpus, job);
}

/** The item's sentences and the new ones, aligned together. It keeps its direction and varieties, and learns its context again. */
export async function addToItem(
  item: OpenItem,
  corpus: Corpus,
  job: Omit<Extraction, 'name'>,
  stage: Stage,
): Promise<Item> {
  const join = joining(item.languages, job.languages);
  if (!join) throw new InputError(`“${item.about.name}” has other languages.`);
  const { side, languages } = join;
  const { memory } = await item.load({ memory: true });
  const added = await extract(corpus, {
    ...job,
    name: item.about.name,
    languages,
    earlier: memory && side ? turnMemory(memory) : memory,
    countBy: item.about.isByLemma ? 'lemmas' : 'forms',
    isEarlierCleaned: item.about.hasCleanedSegments,
    onProgress: stage(`Extracting ${item.about.name}`),
  });
  const files = [...new Set([item.about, added.about].flatMap((about) => about.files ?? []))];
  const about = { ...item.about, ...added.about, files };
  const grown = itemWithLanguages(withSideFirst({ ...added, about }, side), item.languages);
  return item.analysers[modelName('context', 0)] ? learnContext(grown, stage) : grown;
}
