import type { InputFile } from '../../io/input-file';
import type { Corpus } from '../corpus/unit';
import { groupDictionaries, type DictionaryFiles } from './group-dictionaries';

/** What the user has said that the files are. */
export type Expected = 'dictionaries' | 'sentences' | 'anything';

export interface Plan {
  readonly corpus: Corpus;
  /** One without a reader is there to be refused by name. */
  readonly dictionaries: readonly DictionaryFiles[];
  /** A folder or an archive may hold other things beside what is wanted, and that is no fault. */
  readonly strays: readonly InputFile[];
}

/** Decides what each of some files is, and which belong together. */
export async function planDrop(files: readonly InputFile[], expected: Expected): Promise<Plan> {
  const areSentences = expected === 'sentences';
  // Among sentences no file is another's reverse direction.
  const groups = areSentences
    ? files.flatMap((file) => groupDictionaries([file]))
    : groupDictionaries(files);
  const { corpus, others } =
    expected === 'dictionaries'
      ? { corpus: { parts: [] }, others: groups }
      : await (await import('./find-corpus')).findCorpus(groups, areSentences);
  const isWanted = ({ reader }: DictionaryFiles): boolean => !areSentences && reader !== undefined;
  const hasWanted = corpus.parts.length > 0 || others.some(isWanted);
  const isStray = (each: DictionaryFiles): boolean =>
    hasWanted && !isWanted(each) && each.file.isMember === true;
  return {
    corpus,
    dictionaries: others.filter((each) => !isStray(each)),
    strays: others.filter(isStray).map(({ file }) => file),
  };
}
