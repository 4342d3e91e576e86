import { expect, test } from 'vitest';
import { learnContext } from '../../src/engine/extracting/context';
import { corpusIn, extract } from '../../src/engine/extracting/extract';
import { blobSource } from '../../src/io/input-file';
import { unwrapAll } from '../../src/io/unwrap';
import { packsIn } from '../../src/cli/packs';
import { loadLanguage, readPacksWith } from '../../src/language/load';

const SENTENCES = 'the red house\ta casa vermelha\nthe houses\tas casas\nthe dog\to cão\n';

async function extracted(countBy?) {
  const files = await unwrapAll([blobSource('pairs.tsv', new Blob([SENTENCES]))]);
  const { corpus } = await corpusIn(files, {});
  return extract(corpus, { name: 'Pairs', languages: { from: 'en', to: 'pt' }, countBy });
}

test('nothing is kept unannounced while a pack is missing, and all is well once it is back', async () => {
  readPacksWith(packsIn('test'));
  expect(await loadLanguage('pt')).toMatchObject({ id: 'stems-pt/1', isStandIn: true });
  expect((await loadLanguage('ro')).isStandIn).toBeUndefined();
  const item = await extracted();
  expect(item.about.remarks).toEqual([expect.stringMatching(/pack could not be loaded/)]);
  await expect(extracted('lemmas')).rejects.toThrow(/missing or damaged/);
  await expect(learnContext(item)).rejects.toThrow(/missing or damaged/);

  // A refusal comes with the first language's failure, so the other's may still be on its way.
  await Promise.all(['en', 'pt'].map((tag) => loadLanguage(tag)));
  readPacksWith(packsIn('public'));
  expect((await extracted()).about.remarks).toEqual([]);
  expect((await learnContext(item)).models['context/1'].analyser).toMatch(/^pack-pt/);
});
