import { expect, test } from 'vitest';
import { startHelpersWith } from '../../src/align/crew';
import { helperAt, offerShards } from '../../src/align/threads';
import { findEntry } from '../../src/ptd/dictionary';
import { extractFiles } from '../support/corpora';
import { written } from '../support/files';
import { madeUpCorpus, other, own } from '../support/made-up';

const CORPUS = madeUpCorpus(10_000);
const alone = (await extractFiles(CORPUS)).item;

/** Helpers at the other end of a channel. `spoil` may break one. */
async function withHelpers(cores, spoil = (helper) => helper) {
  const seen = { messages: 0, running: 0 };
  startHelpersWith(cores, () => {
    const { port1, port2 } = new MessageChannel();
    const stop = () => (seen.running--, port1.close());
    const helper = spoil({ ...helperAt(port1), failure: new Promise(() => {}), stop });
    offerShards(port2);
    port2.addEventListener('message', () => seen.messages++);
    seen.running++;
    return helper;
  });
  const { item } = await extractFiles(CORPUS);
  expect(Buffer.compare(await written(item, 'ptd'), await written(alone, 'ptd'))).toBe(0);
  expect(seen.running).toBe(0);
  return seen;
}

test('shards recover a known dictionary', () => {
  for (let id = 0; id < 250; id++)
    expect(findEntry(alone.dictionaries[0], own(id)).translations[0].word).toBe(other(id));
});

test.each([2, 3, 8])('%i cores give the same bytes as one', async (cores) => {
  expect((await withHelpers(cores)).messages).toBeGreaterThan(cores);
});

test('helpers that cannot start are done without', async () => {
  let count = 0;
  await withHelpers(4, (helper) => {
    const start = [() => Promise.reject(new Error('no room')), () => new Promise(() => {})][
      count++
    ];
    if (!start) throw new Error('no threads here');
    return { ...helper, start };
  });
  expect(count).toBe(3);
});

test('a helper that dies ends the job', async () => {
  const dying = (helper) => {
    let die;
    const failure = new Promise((_, reject) => (die = reject));
    const collect = () => new Promise(() => die(new Error('killed')));
    return { ...helper, failure, hands: { ...helper.hands, collect } };
  };
  await expect(withHelpers(2, dying)).rejects.toThrow('killed');
});
