import type { ExportedItem } from '../../formats/articles';
import { hasArticles, type FormatId } from '../../formats/export-formats';
import type { Item } from '../../item/item';
import { loadSide, type OpenItem } from '../items/open-item';

export interface ExportRequest {
  readonly format: FormatId;
  /** For the formats that hold one direction. */
  readonly side: number;
  readonly withSentences: boolean;
  /** In place of a name that only repeats a source file's. */
  readonly name?: string;
}

/** With its articles, if the format needs those. */
export async function readyFor(format: FormatId, item: Item): Promise<ExportedItem> {
  if (!hasArticles(format)) return item;
  const { articlesOf } = await import('./articles');
  return { ...item, articles: await articlesOf(item) };
}

/**
 * What an export holds. Models have runs of the sentences' words, so they stay behind when those do,
 * and so do the names of the source files.
 */
export async function itemToExport(
  item: OpenItem,
  { format, side, withSentences, name }: ExportRequest,
): Promise<ExportedItem> {
  if (format !== 'ptd')
    return readyFor(format, await loadSide(item, side, { senses: hasArticles(format) }));
  const hasMemory = withSentences && item.memory !== undefined;
  const isWhole = hasMemory || !item.memory;
  const loaded = await item.load({ memory: isWhole, models: isWhole });
  const { name: own, files = [] } = item.about;
  const shown = files.some((file) => file.startsWith(own)) ? (name ?? own) : own;
  const about = hasMemory
    ? item.about
    : { ...item.about, name: shown, files: undefined, remarks: undefined };
  return { ...loaded, about, termWork: await item.termWork() };
}
