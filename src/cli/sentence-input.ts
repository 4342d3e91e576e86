/** What the commands that work on sentences have in common. */
import { fittingSide, learnContext, needsRenewing } from '../engine/extracting/context';
import { openItem, type OpenSide } from '../engine/items/open-item';
import type { ReadOptions } from '../formats/options';
import type { Item } from '../item/item';
import { locate } from '../ptd/errors';
import { arrow, type Languages } from '../ptd/languages';
import type { TranslatorPart } from '../translate/transfer/translator';
import { readArguments } from './input';
import { tell, withProgress } from './terminal';

export interface SentenceOptions extends ReadOptions {
  readonly use?: readonly TranslatorPart[];
  readonly glossary?: string;
  readonly model?: string;
  readonly alone?: boolean;
  readonly json?: boolean;
}

/** With this share of its words unknown, the text is likely in the other language. */
const MANY_UNKNOWN = 1 / 3;

export function inFile<T>(file: string, work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => {
    throw locate(error, { file });
  });
}

export async function glossariesIn(
  file: string | undefined,
  languages: Languages,
): Promise<OpenSide[]> {
  if (!file) return [];
  return inFile(file, async () => {
    const glossary = await readArguments([file], {}, languages);
    return [{ item: openItem(glossary), side: fittingSide(languages, glossary) }];
  });
}

/** Models from an earlier version are learned again, if they are wanted. */
export async function renewed(item: Item, file: string, { use }: SentenceOptions): Promise<Item> {
  const isWanted = use?.some((part) => part !== 'static' && part !== 'derived') ?? true;
  if (!isWanted || !needsRenewing(item)) return item;
  tell(
    `${file}: Its context is from an earlier version, and is learned again. To keep the new one, run ptd convert --sentences.`,
  );
  return withProgress((stage) => learnContext(item, stage));
}

export function doubtDirection(unknown: number, words: number, languages: Languages): void {
  if (unknown >= MANY_UNKNOWN * words && unknown > 1)
    tell(
      `Many words are unknown. This was ${arrow(languages)}; --from chooses the other direction.`,
    );
}
