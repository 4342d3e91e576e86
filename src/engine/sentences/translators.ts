/** How the dictionaries that translate a sentence are put together. */
import QuickLRU from 'quick-lru';
import { hasModel, modelName, type ModelKind } from '../../item/models';
import { acceptedTerms } from '../../item/term-work';
import { loadAnalyser, loadLanguage, loadUsage } from '../../language/load';
import type { UsageFile } from '../../language/pack/usage';
import type { LanguageTag } from '../../ptd/languages';
import { lexiconOf, type Lexicon } from '../../lookup/lexicon';
import type { PagedTable } from '../../ptd/paged-table';
import { glossaryItem } from '../../terminology/glossary';
import { derivedTranslator, isGuessable } from '../../translate/transfer/derive/derived';
import type { Dictionaries } from '../../translate/transfer/dictionaries';
import { PhraseModel } from '../../translate/search/phrases/phrase-model';
import type { Translator, TranslatorPart } from '../../translate/transfer/translator';
import type { OpenSide } from '../items/open-item';
import type { ItemSource } from '../items/sources';
import { inOneLanguage } from '../items/unlabelled';

export interface Assembly {
  /** By default, all that the items have. */
  readonly use?: readonly TranslatorPart[];
  /** They come before everything else. */
  readonly glossaries?: readonly OpenSide[];
  /** If given, it is told of a word whose guess would need rules to be learned first, and that word gets none. */
  readonly onUnlearned?: () => void;
}

/** Rules are learned from about this many pages, which is the whole of most dictionaries. */
const SAMPLED_PAGES = 150;
/** In a sentence, a starter lacks one word in 200, which is not worth seconds of learning. */
const STARTER_PAGES = 10;
/** Each costs the learning of its rules, and the largest guess best. */
const GUESSING_ITEMS = 2;

/** Enough for both directions of a pair, and of the pair before it. */
const ruleSets = new QuickLRU<string, Translator>({ maxSize: 2 * GUESSING_ITEMS });

/** What `source` guesses for unknown words, if it is among the largest of its direction. */
export function guesserOf(
  source: ItemSource,
  direction: readonly ItemSource[],
  { onUnlearned }: Assembly,
  pages = SAMPLED_PAGES,
): Translator {
  const { item, origin, lexicon } = source;
  const largest = direction.toSorted((a, b) => b.item.wordCount - a.item.wordCount);
  const key = JSON.stringify([item.contentId, origin.side, item.languages, pages]);
  return async (occurrence) => {
    if (largest.indexOf(source) >= GUESSING_ITEMS || !isGuessable(occurrence.word)) return [];
    let translate = ruleSets.get(key);
    if (!translate && onUnlearned) return (onUnlearned(), []);
    translate ??= derivedTranslator(lexicon, () => item.dictionary(origin.side, pages));
    ruleSets.set(key, translate);
    return translate(occurrence);
  };
}

async function acceptedIn({ item, origin }: ItemSource): Promise<Lexicon[]> {
  const entries = acceptedTerms(await item.termWork(), origin.side);
  return entries.length ? [lexiconOf(glossaryItem(entries, origin, '').dictionaries[0])] : [];
}

/** Each takes a tenth of a second to read and some megabytes to hold. Enough for a pair through English. */
const phraseModels = new QuickLRU<string, Promise<PhraseModel>>({ maxSize: 2 });

async function phraseModelOf({ item, origin }: ItemSource): Promise<PhraseModel | undefined> {
  if (!hasModel(item, 'phrases', origin.side)) return undefined;
  const { id, grammar } = await loadLanguage(origin.to);
  const key = JSON.stringify([item.contentId, origin.side, id]);
  const model =
    phraseModels.get(key) ??
    item
      .modelBytes(modelName('phrases', origin.side))
      .then((bytes) => new PhraseModel(bytes, grammar));
  phraseModels.set(key, model);
  model.catch(() => phraseModels.delete(key));
  return model;
}

const sharedNgrams = new WeakMap<UsageFile, PhraseModel>();

/** The shipped models into one language share the n-grams of its pack. */
async function ngramsOf(
  model: PhraseModel,
  language: LanguageTag,
): Promise<PhraseModel | undefined> {
  if (model.fluency.length) return model;
  const [usage, { grammar }] = await Promise.all([loadUsage(language), loadLanguage(language)]);
  if (usage && grammar && !sharedNgrams.has(usage)) {
    const { buffer, byteOffset, length } = usage.ngrams;
    sharedNgrams.set(usage, new PhraseModel(new Uint8Array(buffer, byteOffset, length), grammar));
  }
  return usage && sharedNgrams.get(usage);
}

export const uses = ({ use }: Assembly, part: TranslatorPart): boolean =>
  use?.includes(part) ?? true;

export function modelOf({ item, origin }: ItemSource, kind: ModelKind): PagedTable | undefined {
  return hasModel(item, kind, origin.side) ? item.model(modelName(kind, origin.side)) : undefined;
}

async function forText(source: ItemSource, assembly: Assembly): Promise<Partial<Dictionaries>> {
  const { item, origin } = source;
  const table = uses(assembly, 'context') ? modelOf(source, 'context') : undefined;
  const analyser =
    table && (await loadAnalyser(origin.from, item.analysers[modelName('context', origin.side)]));
  const model =
    uses(assembly, 'phrases') || uses(assembly, 'viterbi')
      ? await phraseModelOf(source)
      : undefined;
  const fluent = model && (await ngramsOf(model, origin.to));
  return {
    analyser,
    context: analyser && table,
    ...(fluent && { phrases: model, fluent, offersPhrases: uses(assembly, 'phrases') }),
  };
}

export function forTrees(
  source: ItemSource,
  kind: 'tree' | 'deep',
  assembly: Assembly,
): Partial<Dictionaries> {
  return {
    context: uses(assembly, 'context') ? modelOf(source, `${kind}-context`) : undefined,
    target: uses(assembly, 'viterbi') ? modelOf(source, `${kind}-target`) : undefined,
  };
}

/** Of one direction, in the order that they are to be trusted: glossaries, accepted terms, then the items'. */
export async function dictionariesOf(
  given: readonly ItemSource[],
  input: 'text' | 'trees',
  assembly: Assembly = {},
): Promise<Dictionaries[]> {
  phraseModels.resize(Math.max(2, given.length));
  const sides = await inOneLanguage(
    given.map((source) => ({ ...source, side: source.origin.side })),
  );
  const own = sides.map(async (source): Promise<Dictionaries> => {
    const { item, origin, lexicon } = source;
    return {
      lexicon,
      isByLemma: item.about.isByLemma,
      isGlossary: item.isGlossary,
      forbids: item.notes && { notes: item.notes, side: origin.side },
      derived: uses(assembly, 'derived')
        ? guesserOf(source, sides, assembly, lexicon.hasSenses ? STARTER_PAGES : undefined)
        : undefined,
      ...(input === 'text' ? await forText(source, assembly) : forTrees(source, 'tree', assembly)),
    };
  });
  const glossaries = (assembly.glossaries ?? []).map(({ item, side }) => ({
    lexicon: item.lexicon(side),
    forbids: item.notes && { notes: item.notes, side },
  }));
  const terms = (await Promise.all(sides.map(acceptedIn))).flat().map((lexicon) => ({ lexicon }));
  return [
    ...[...glossaries, ...terms].map((each) => ({ ...each, isGlossary: true })),
    ...(await Promise.all(own)),
  ];
}
