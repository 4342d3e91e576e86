import { expect, test } from 'vitest';
import { readDictionary } from '../../src/formats/drop/read';
import { plan, readFiles } from '../support/files';

const run = (prefix, source, target) => ({
  [`${prefix}.t3.final`]: '2 2 1.0\n',
  [`${prefix}.ti.final`]: '2 2 1.0\n',
  [`${prefix}.trn.src.vcb`]: `2 ${source} 3\n`,
  [`${prefix}.trn.trg.vcb`]: `2 ${target} 3\n`,
  [`${prefix}.tst.src.vcb`]: `2 ${source} 1\n`,
  [`${prefix}.tst.trg.vcb`]: '',
});
const DATED = ['2025-03-04.101010.ana', '2025-03-04.102233.ana'];

test.each([DATED, ['giza', 'giza.2'], ['pt-es', 'pt-it']])(
  'the runs %s and %s each take their own words',
  async (first, second) => {
    const planned = await plan({ ...run(first, 'sol', 'sun'), ...run(second, 'mar', 'sea') });
    const readings = await Promise.all(planned.map((files) => readDictionary(files, {})));
    expect(readings.map(({ item }) => item.dictionaries.flatMap(({ words }) => words))).toEqual([
      ['sol', 'sun'],
      ['mar', 'sea'],
    ]);
  },
);

test.each([[['trg']], [['src', 'trg']]])('a run without %j borrows none', async (sides) => {
  const files = { ...run(DATED[0], 'sol', 'sun'), ...run(DATED[1], 'mar', 'sea') };
  for (const side of sides) delete files[`${DATED[0]}.trn.${side}.vcb`];
  await expect(readFiles(files)).rejects.toThrow(/trn\.trg\.vcb (is|are) missing/);
});
