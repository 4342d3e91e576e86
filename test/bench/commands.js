import { join } from 'node:path';
import { perlLoad, precision, PTD, report, runOnce, runSideBySide, unpacked } from './measure.js';

const NAT_PTD_MEGABYTES = 260;
const TRIANGULATE = 'reweigh(pt_en ∘ en_it, invert(totalize(compose(it_en, en_pt, top: 2))))';

export function run(data) {
  const dump = (name) => unpacked(data, `ptd/${name}.dmp`);
  const large = dump('large.pt-en');
  const cases = [
    ['stats', [], 0.33],
    ['filter', ['-o', 'out.dmp'], 0.4],
    ['union', [dump('debian.pt-en'), '-o', 'out.dmp'], 0.8],
    ['compose', [dump('debian.en-it'), '-o', 'out.dmp'], 1],
  ];
  const [perl, ...ours] = runSideBySide(
    [perlLoad(large), ...cases.map(([command, args]) => [...PTD, command, large, ...args])],
    15,
  );
  report('Perl’s load of `large.pt-en`', `${perl.wall.toFixed(2)} s`);
  cases.forEach(([command, , target], i) => {
    const { wall, megabytes } = ours[i];
    const measured = `${wall.toFixed(2)} s, ${(wall / perl.wall).toFixed(2)} ×, ${megabytes.toFixed(0)} MB`;
    report(
      `\`ptd ${command}\``,
      measured,
      `${target} ×, ${NAT_PTD_MEGABYTES} MB`,
      wall / perl.wall <= target && megabytes < NAT_PTD_MEGABYTES,
    );
  });

  const inputs = ['pt-en', 'en-it', 'it-en', 'en-pt'].map(
    (pair) => `${pair.replace('-', '_')}=${dump(`debian.${pair}`)}`,
  );
  for (const [recipe, target] of [['pt_en ∘ en_it'], [TRIANGULATE, 57]]) {
    runOnce([...PTD, 'run', recipe, ...inputs, '-o', 'pt-it.ptd']);
    const score = precision('pt-it.ptd', join(data, 'tasks/lexicon.pt-it.tsv'));
    report(`\`${recipe}\` on \`lexicon.pt-it\``, score.toFixed(1), target, score >= target);
  }
}
