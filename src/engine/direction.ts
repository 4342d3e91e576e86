/** Puts together all that translates sentences in one direction. */
import QuickLRU from 'quick-lru';
import { loadLanguage } from '../language/load';
import { lexiconOver } from '../lookup/lexicon';
import { DictionaryBuilder } from '../ptd/builder';
import { InputError } from '../ptd/errors';
import type { Languages } from '../ptd/languages';
import { inMemory } from '../ptd/paged-table';
import { readChooser, type Chooser } from '../translate/deep/choices';
import { sureOnly } from '../translate/derive/derived';
import type { Dictionaries } from '../translate/dictionaries';
import type { Direction } from '../translate/prepared';
import type { ItemSource } from './sources';
import { dictionariesOf, forTrees, modelOf, uses, type Assembly } from './translators';

const NO_SPELLINGS = inMemory(new DictionaryBuilder().finish((kept) => kept));
const choosers = new QuickLRU<string, Promise<Chooser>>({ maxSize: 2 });

/** The last item's decisions come first. That is the starter, whose sentences are the most varied. */
async function chooserOf(sources: readonly ItemSource[]): Promise<Chooser | undefined> {
  choosers.resize(Math.max(2, sources.length));
  const all = await Promise.all(
    sources.toReversed().flatMap((source) => {
      const table = modelOf(source, 'deep-choices');
      const key = `${source.item.contentId} ${source.origin.side}`;
      const chooser = table && (choosers.get(key) ?? readChooser(table));
      if (chooser) choosers.set(key, chooser);
      chooser?.catch(() => choosers.delete(key));
      return chooser ?? [];
    }),
  );
  return all.length
    ? (...question) =>
        all.reduce(
          (found, choose) => (found.length ? found : choose(...question)),
          [] as ReturnType<Chooser>,
        )
    : undefined;
}

/** Each item's dictionary of lemmas and formemes stands before its ordinary one. */
function deepDictionaries(
  sources: readonly ItemSource[],
  plain: readonly Dictionaries[],
  assembly: Assembly,
): Dictionaries[] {
  const own = sources.flatMap((source) => {
    const entries = modelOf(source, 'deep');
    const lexicon =
      entries && lexiconOver({ language: source.origin.from, entries, spellings: NO_SPELLINGS });
    return lexicon ? { lexicon, ...forTrees(source, 'deep', assembly) } : [];
  });
  const ordinary = plain.toSorted(
    (a, b) => Number(b.isByLemma ?? false) - Number(a.isByLemma ?? false),
  );
  return [
    ...own,
    ...ordinary.map(({ lexicon, derived }) => ({ lexicon, derived: derived && sureOnly(derived) })),
  ];
}

export async function directionOf(
  sources: readonly ItemSource[],
  assembly: Assembly,
): Promise<Direction> {
  const known = (end: keyof Languages): string | null =>
    sources.map(({ origin }) => origin[end]).find(Boolean) ?? null;
  const tags = { from: known('from'), to: known('to') };
  const [languages, dictionaries, choose] = await Promise.all([
    Promise.all([loadLanguage(tags.from, 'tagger'), loadLanguage(tags.to)]),
    dictionariesOf(sources, 'text', assembly),
    uses(assembly, 'deep') ? chooserOf(sources) : undefined,
  ]);
  const grammars = languages.flatMap(({ grammar }) => grammar ?? []);
  // The parser may still be on its way, and the phrases do without it.
  const parse =
    choose && grammars.length === 2
      ? await grammars[0].parser().catch((error: unknown) => {
          if (!(error instanceof InputError)) throw error;
        })
      : undefined;
  const deep =
    choose && parse
      ? {
          languages: [tags.from, tags.to],
          grammars,
          choose,
          parse,
          dictionaries: deepDictionaries(sources, dictionaries, assembly),
        }
      : undefined;
  return { tags, languages, dictionaries, deep, usesPhrases: uses(assembly, 'phrases') };
}
