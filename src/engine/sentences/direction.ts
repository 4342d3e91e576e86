/** Puts together all that translates sentences in one direction. */
import QuickLRU from 'quick-lru';
import { loadLanguage, loadUsage, unlessInputError } from '../../language/load';
import { canParse } from '../../language/pack/shipped';
import { senseCuesOf } from '../../language/pack/usage';
import type { Word } from '../../language/trees/conllu';
import { lexiconOver } from '../../lookup/lexicon';
import { DictionaryBuilder } from '../../ptd/builder';
import type { Languages } from '../../ptd/languages';
import { inMemory } from '../../ptd/paged-table';
import { readChooser, type Chooser } from '../../translate/synthesis/choices';
import { sureOnly } from '../../translate/transfer/derive/derived';
import type { Dictionaries } from '../../translate/transfer/dictionaries';
import { runnerOf, TREES } from '../../translate/scenario';
import { newSentence, type Direction } from '../../translate/sentence';
import type { TransferredNode } from '../../translate/transfer/trees/transfer';
import type { ItemSource } from '../items/sources';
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

function tagsOf(sources: readonly ItemSource[]): Languages {
  const known = (end: keyof Languages): string | null =>
    sources.map(({ origin }) => origin[end]).find(Boolean) ?? null;
  return { from: known('from'), to: known('to') };
}

/** For plain text. */
export async function directionOf(
  sources: readonly ItemSource[],
  assembly: Assembly,
): Promise<Direction> {
  const tags = tagsOf(sources);
  const [source, target, dictionaries, choose] = await Promise.all([
    loadLanguage(tags.from, 'tagger'),
    loadLanguage(tags.to),
    dictionariesOf(sources, 'text', assembly),
    uses(assembly, 'deep') ? chooserOf(sources) : undefined,
  ]);
  const hasSenses =
    uses(assembly, 'context') && dictionaries.some(({ lexicon }) => lexicon.hasSenses);
  const usage = hasSenses ? await loadUsage(tags.from) : undefined;
  // The parser may still be on its way, and the phrases do without it.
  const parse =
    uses(assembly, 'deep') &&
    canParse(tags.from) &&
    (choose || dictionaries.some(({ phrases }) => phrases))
      ? await source.grammar?.parser().catch(unlessInputError)
      : undefined;
  const deep = parse &&
    choose &&
    target.grammar && { choose, trees: deepDictionaries(sources, dictionaries, assembly) };
  return {
    tags,
    source,
    target,
    dictionaries,
    senseCues: usage && senseCuesOf(usage),
    parse,
    ...deep,
  };
}

/** Transfers parsed sentences, by the models that items learned from trees. */
export async function treeTransferrer(
  sources: readonly ItemSource[],
  assembly: Assembly,
): Promise<(words: readonly Word[]) => Promise<readonly TransferredNode[]>> {
  const tags = tagsOf(sources);
  const [source, target, trees] = await Promise.all([
    loadLanguage(tags.from),
    loadLanguage(tags.to),
    dictionariesOf(sources, 'trees', assembly),
  ]);
  const run = runnerOf(TREES, { tags, source, target, dictionaries: trees, trees });
  return async (words) =>
    (await run({ ...newSentence(''), parse: { words, tokenOf: [...words.keys()] } })).nodes ?? [];
}
