/** What an entry shows besides its translations. It needs a pack and a scan, so it comes after them. */
import { parseFeats } from '../../language/feats';
import { formGrids, type FormGrid } from '../../language/form-grid';
import { keyForms, type KeyForm } from '../../language/key-forms';
import { loadLanguage } from '../../language/load';
import { lexicalClass } from '../../language/pack/morphology';
import type { Hint, Synonym } from '../../lookup/answer';
import { likelyReadings } from '../../language/read-word';
import { phrasesWith } from '../../lookup/phrases-with';
import { showHint } from '../../lookup/show-entry';
import { synonymsOf } from '../../lookup/synonyms';
import { findExamples, type Example } from '../../memory/examples';
import type { OpenSide } from '../items/open-item';
import { openPhrasebook } from '../starters/phrasebook';
import { oppositeOf, sourceOf } from '../items/sources';

/** The headword as a word of one class. */
export interface Inflection {
  readonly wordClass: string;
  readonly gender?: string;
  readonly keyForms: readonly KeyForm[];
  readonly grids: readonly FormGrid[];
}

export interface EntryDetails {
  /** The commonest first. */
  readonly inflections: readonly Inflection[];
  readonly phrases: readonly Hint[];
  readonly synonyms: readonly Synonym[];
  /** The phrasebook's shortest for each translation, so that the next meaning stays in sight. */
  readonly examples: ReadonlyMap<string, Example>;
}

const PHRASES = 6;
const textOf = ({ texts }: Example, line = 0): string =>
  texts[line].map(({ text }) => text).join('');

export async function inflectionsOf(word: string, { item, side }: OpenSide): Promise<Inflection[]> {
  const lexicon = item.lexicon(side);
  const [{ grammar }, senses] = await Promise.all([
    loadLanguage(lexicon.language),
    lexicon.senses(word),
  ]);
  if (!grammar || word.includes(' ') || senses?.kind === 'form') return [];
  // A starter knows which classes the word has; a corpus's word is taken for its likeliest reading.
  const classes =
    senses?.senses.map(({ wordClass }) => wordClass) ??
    likelyReadings(grammar, word)
      .slice(0, 1)
      .flatMap(({ lemma, wordClass }) => (lemma === word ? lexicalClass(wordClass) : []));
  const tables = grammar
    .tables(word)
    .filter(
      ({ lemma, isGuess }) => lemma === word && (!isGuess || grammar.compoundParts(word).length),
    );
  return [...new Set(classes)].flatMap((wordClass) => {
    const table = tables.find((each) => each.wordClass === wordClass);
    if (!table) return [];
    const gender = table.wordClass === 'NOUN' ? parseFeats(table.forms[0].feats).Gender : undefined;
    const isInflected = table.forms.some(({ form }) => form !== word);
    return {
      wordClass: table.wordClass,
      gender,
      keyForms: keyForms(table, lexicon.language),
      grids: isInflected ? formGrids(table) : [],
    };
  });
}

export async function entryDetails(word: string, asked: OpenSide): Promise<EntryDetails> {
  const source = sourceOf(asked);
  const [inflections, phrases, synonyms] = await Promise.all([
    inflectionsOf(word, asked),
    phrasesWith(source.lexicon, word, PHRASES),
    synonymsOf(word, source.lexicon, () => oppositeOf(asked).lexicon),
  ]);
  const hints = await Promise.all(phrases.map((phrase) => showHint(source, phrase)));
  const [{ item, side }, examples] = [asked, new Map<string, Example>()];
  const book = await openPhrasebook([source]);
  for (const { word: opposite } of (await source.lexicon.entry(word))?.translations ?? []) {
    const query = { phrase: word, side, opposite, isLinked: true };
    const found = item.phrasebook && (await findExamples(item.phrasebook, query, Infinity));
    const shortest = found?.examples.toSorted((a, b) => textOf(a).length - textOf(b).length).at(0);
    if (!shortest) continue;
    const targets = book?.exact(textOf(shortest)).flatMap((phrase) => phrase.targets) ?? [];
    const own = targets.filter(({ text }) => text === textOf(shortest, 1));
    const label = [...new Set(own.map((each) => each.label))].join(' / ') || undefined;
    examples.set(opposite, { ...shortest, latin: own.at(0)?.latin, label });
  }
  return { inflections, synonyms, phrases: hints.filter(({ gloss }) => gloss), examples };
}
