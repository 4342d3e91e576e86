import { extract } from '../../src/engine/extracting/extract';
import { planDrop } from '../../src/formats/drop/plan';
import { survey } from '../../src/formats/drop/survey';
import { eachPair } from '../../src/memory/pages';
import { plainText } from '../../src/memory/segment';
import { opened } from './files';

export const corpusOf = async (files, chunkSize) =>
  (await planDrop(await opened(files, chunkSize), 'anything')).corpus;

/** Extracts `{ path: content }` as the app would. */
export async function extractFiles(files, { chunkSize, from, to, encoding, ...job } = {}) {
  const corpus = await corpusOf(files, chunkSize);
  const reading = { from, to, encoding };
  const { languages } = await survey(corpus, reading);
  const item = await extract(corpus, { name: 'Test', languages, reading, ...job });
  const pairs = [...eachPair(item.memory)];
  return {
    item,
    languages,
    pairs,
    texts: pairs.map(({ texts }) => texts.map(plainText).join(' = ')),
    report: item.about.remarks.join('\n'),
  };
}

export { tmx } from './tmx';
