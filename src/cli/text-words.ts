import { wordList, type Words } from '../algebra/restrict';
import { openItem } from '../engine/items/open-item';
import { sourceOf } from '../engine/items/sources';
import { vocabularyOf, withoutCommonest } from '../engine/texts/vocabulary';
import { readDocument } from '../formats/documents/read-document';
import type { ReadOptions } from '../formats/options';
import type { Item } from '../item/item';
import { openAll } from './files';
import { tell, withProgress } from './terminal';

/** The item's headwords for the words and phrases of a document. */
export async function wordsOfText(
  path: string,
  item: Item,
  { encoding, common = 0 }: ReadOptions & { common?: number },
): Promise<Words> {
  const { paragraphs, remarks = [] } = await readDocument(await openAll([path]), { encoding });
  for (const remark of remarks) tell(`${path}: ${remark}`);
  const sources = [sourceOf({ item: openItem(item), side: 0 })];
  const { headwords } = await withProgress((stage) =>
    vocabularyOf(paragraphs, sources, stage('Looking words up')),
  );
  return wordList(await withoutCommonest(headwords, sources, common));
}
