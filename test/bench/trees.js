import { readFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';
import { PTD, report, runOnce, unpacked } from './measure.js';

export async function run(data) {
  const { accuracy, references, systems, treePairs } = await tsImport(
    './tree-accuracy.ts',
    import.meta.url,
  );
  const filesOf = (name) =>
    ['en', 'cs'].map((language) => unpacked(data, `treebanks/${name}.${language}.conllu`));
  const read = (name) => treePairs(...filesOf(name).map((path) => readFileSync(path, 'utf8')));
  const { wall, megabytes } = runOnce([...PTD, 'align', ...filesOf('news'), '-o', 'trees.ptd']);
  report('`ptd align` on the `news` trees', `${wall.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);

  const pairs = await read('news');
  const tests = { newstest2010: await read('newstest2010'), pud: await read('pud') };
  const all = await systems(pairs, Object.values(tests).flat());
  for (const [test, testPairs] of Object.entries(tests)) {
    const aligned = await references(pairs, testPairs);
    const scores = [];
    for (const [name, transfer] of Object.entries(all)) {
      const { lemma, formeme, total } = await accuracy(transfer, aligned);
      const last = scores.at(-1);
      const isBetter = lemma > last?.lemma && formeme > last.formeme;
      const isEnough =
        name !== 'tree context' ||
        (lemma >= scores[0].lemma + 2 && formeme >= scores[0].formeme + 5);
      const target = name === 'tree context' ? 'better; static + 2 and + 5' : 'better';
      report(
        `\`${test}\`, ${total} nodes, ${name}`,
        `lemmas ${lemma.toFixed(1)}, formemes ${formeme.toFixed(1)}`,
        last && target,
        isBetter && isEnough,
      );
      scores.push({ lemma, formeme });
    }
  }
}
