import { generalSide, STARTERS } from '../../src/engine/starters/starters';
import { listTerms, termsDiffering, termsKnownTo } from '../../src/engine/terms/terms';
import { blobSource, readHead } from '../../src/io/input-file';
import { languagesOfSide } from '../../src/item/item';
import type { GlossaryEntry } from '../../src/item/term-work';
import { packId } from '../../src/language/pack/shipped';
import { messageOf } from '../../src/ptd/errors';
import type { Languages } from '../../src/ptd/languages';
import { writingContents } from '../../src/store/content';
import { getItem, listItems, newItem, publish, replace } from '../../src/store/items';
import { openDirection, openSide, openStored } from '../../src/store/open-stored';
import type { Direction, Searched } from '../../src/store/records';
import { loadTermList, saveTermList } from '../../src/store/term-lists';
import { glossaryItem, writeGlossaryAs, type GlossaryFormat } from '../../src/terminology/glossary';
import { readPatternFile } from '../../src/terminology/patterns/file';
import { parsePatterns } from '../../src/terminology/patterns/parse';
import { PatternError } from '../../src/terminology/patterns/rule';
import type { TermList } from '../../src/terminology/term';
import { formatCount } from '../../src/text/numbers';
import type { GivenFile } from './importing';
import { finishWith, stage } from './progress';
import { toBlob } from './to-blob';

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
export async function listStoredTerms(direction: Direction, patterns: string): Promise<TermList> {
  const { item, side } = await openDirection(direction);
  if (!item.memory)
    return {
      terms: [],
      remarks: ['It has no sentences, so only the terms that were reviewed are here.'],
    };
  const intact = new Map(
    (await listItems()).flatMap((each) => (each.isDamaged ? [] : [[each.id, each]])),
  );
  const base = generalSide(
    item.languages,
    STARTERS.filter(({ id }) => intact.has(id)),
  );
  const starter = base && intact.get(base.starter.id);
  const basis = JSON.stringify([
    item.languages,
    [item.languages.from, item.languages.to].map(packId),
    patterns,
    starter?.contentId,
  ]);
  const saved = await loadTermList(item.contentId, side, basis);
  if (saved) return saved;

  const onProgress = stage('Finding terms');
  const general = starter && (await openStored(starter).dictionary(base.side));
  const { terms, remarks, isProvisional } = await listTerms(item, {
    side,
    patterns,
    general,
    onProgress,
  });
  const cut = `These are the best ${formatCount(MOST_TERMS)} of ${formatCount(terms.length)} terms.`;
  const list = {
    terms: terms.slice(0, MOST_TERMS),
    remarks: terms.length > MOST_TERMS ? [...remarks, cut] : remarks,
  };
  // On a full disk the list is still good, and is only found again next time.
  if (!isProvisional) await saveTermList(item.contentId, side, basis, list).catch(() => undefined);
  return list;
}

export async function termsInGlossary(
  glossary: Direction,
  terms: readonly (readonly string[])[],
): Promise<boolean[]> {
  return termsKnownTo(await openDirection(glossary), terms);
}

export async function differingTerms(
  pairs: readonly (readonly string[])[],
  searched: readonly Searched[],
  languages: Languages,
): Promise<(readonly string[])[]> {
  return termsDiffering(pairs, searched.map(openSide), languages);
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
  const item = glossaryItem(
    entries,
    languagesOfSide(memory.languages, side),
    existing?.about.name ?? `${memory.about.name} glossary`,
  );
  await writingContents(async (write) => {
    // The binding lets its entries show the memory's sentences.
    const saved = {
      ...newItem(item, await write(item), id),
      bindings: [{ name: 'memory', itemId, side }],
    };
    await finishWith((transaction) => (existing ? replace : publish)(transaction, [saved]));
  });
  return id;
}
