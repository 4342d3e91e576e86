import { blobSource, readHead } from '../../src/io/input-file';
import { findInflected } from '../../src/lookup/inflected';
import { findMatches } from '../../src/lookup/matches';
import { messageOf } from '../../src/ptd/errors';
import { languagesOfSide } from '../../src/ptd/item';
import { type Languages } from '../../src/ptd/language';
import { loadDictionary, loadItem, writingContents } from '../../src/store/content';
import { change } from '../../src/store/database';
import { getItem, listItems, newItem, publish, replace } from '../../src/store/items';
import type { Direction } from '../../src/store/records';
import { sourceOf } from '../../src/store/sources';
import { loadTermList, saveTermList } from '../../src/store/term-lists';
import { findTerms } from '../../src/terminology/find-terms';
import {
  glossaryItem,
  writeGlossaryAs,
  type GlossaryEntry,
  type GlossaryFormat,
} from '../../src/terminology/glossary';
import { parsePatterns, turnPatterns } from '../../src/terminology/patterns/parse';
import { readPatternFile } from '../../src/terminology/patterns/file';
import { PatternError } from '../../src/terminology/patterns/rule';
import { generalSide } from '../../src/terminology/specificity';
import type { TermList } from '../../src/terminology/term';
import { formatCount } from '../../src/text/numbers';
import { toBlob } from './to-blob';
import type { GivenFile } from './importing';
import { stage } from './progress';

const MOST_TERMS = 5000;

export async function readPatterns({ path, blob }: GivenFile): Promise<string> {
  const source = blobSource(path, blob);
  return readPatternFile({ ...source, head: await readHead(source) });
}

export function checkPatterns(
  text: string,
  languages: Languages,
): { message: string; at: number } | null {
  try {
    parsePatterns(text, languages);
    return null;
  } catch (error) {
    if (error instanceof PatternError) return { message: messageOf(error), at: error.at };
    throw error;
  }
}

/** The stored list while it is current, and otherwise a new one. */
export async function listTerms({ itemId, side }: Direction, patterns: string): Promise<TermList> {
  const stored = await getItem(itemId);
  const languages = languagesOfSide(stored.languages, side);
  const starters = (await listItems()).filter(
    ({ id, isDamaged }) => id.startsWith('starter-') && !isDamaged,
  );
  const base = generalSide(languages, starters, (item) => item.languages.to);
  const basis = JSON.stringify([languages, patterns, base?.starter.directions[base.side].hash]);
  const saved = await loadTermList(stored.contentId, side, basis);
  if (saved) return saved;

  const onProgress = stage('Finding terms');
  const general = base && (await loadDictionary(base.starter, base.side));
  const parsed = parsePatterns(patterns, stored.languages);
  const { terms, remarks } = await findTerms(await loadItem(stored, { withModels: false }), {
    side,
    patterns: side ? turnPatterns(parsed) : parsed,
    general,
    onProgress,
  });
  const cut = `These are the best ${formatCount(MOST_TERMS)} of ${formatCount(terms.length)} terms.`;
  const list = {
    terms: terms.slice(0, MOST_TERMS),
    remarks: terms.length > MOST_TERMS ? [...remarks, cut] : remarks,
  };
  // On a full disk the list is still good, and is only found again next time.
  await saveTermList(stored.contentId, side, basis, list).catch(() => undefined);
  return list;
}

/** For each term, given as its forms, whether the glossary has it. */
export async function termsKnownTo(
  { itemId, side }: Direction,
  terms: readonly (readonly string[])[],
): Promise<boolean[]> {
  const { lexicon } = sourceOf(await getItem(itemId), side, false);
  const known: boolean[] = [];
  for (const forms of terms) {
    const matches = await Promise.all(forms.map((form) => findMatches(lexicon, form)));
    known.push(matches.flat().length > 0 || Boolean(await findInflected(lexicon, forms[0])));
  }
  return known;
}

export function exportGlossary(
  format: GlossaryFormat,
  entries: readonly GlossaryEntry[],
  languages: Languages,
): Promise<Blob> {
  return toBlob(writeGlossaryAs(format, entries, languages));
}

/** Saving again updates the same dictionary. Returns its id. */
export async function saveGlossary(
  { itemId, side }: Direction,
  entries: readonly GlossaryEntry[],
): Promise<string> {
  const memory = await getItem(itemId);
  const id = `${itemId}-glossary-${side}`;
  const existing = (await listItems()).find((each) => each.id === id);
  const item = glossaryItem(entries, languagesOfSide(memory.languages, side), {
    name: existing?.about.name ?? `${memory.about.name} glossary`,
    origin: `The accepted terms of ${memory.about.name}`,
  });
  await writingContents(async (write) => {
    // The binding lets its entries show the memory's sentences.
    const saved = {
      ...newItem(item, await write(item), id),
      bindings: [{ name: 'memory', itemId, side }],
    };
    await change((transaction) => (existing ? replace : publish)(transaction, [saved]));
  });
  return id;
}
