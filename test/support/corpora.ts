import { extract } from '../../src/corpus/extract';
import { planCorpus } from '../../src/corpus/plan';
import { survey } from '../../src/corpus/survey';
import { eachPair, plainText } from '../../src/ptd/sentences';
import { plan } from './files';

export const corpusOf = async (files, chunkSize) =>
  (await planCorpus(await plan(files, chunkSize))).corpus;

/** Extracts `{ path: content }` as the app would. */
export async function extractFiles(files, { chunkSize, from, to, encoding, ...job } = {}) {
  const corpus = await corpusOf(files, chunkSize);
  const reading = { from, to, encoding };
  const { languages } = await survey(corpus, reading);
  const item = await extract(corpus, { name: 'Test', languages, reading, ...job });
  const pairs = [...eachPair(item.sentences)];
  return {
    item,
    languages,
    pairs,
    texts: pairs.map(({ texts }) => texts.map(plainText).join(' = ')),
    report: item.about.remarks.join('\n'),
  };
}

export { tmx } from './tmx';
