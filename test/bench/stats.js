import { perlLoad, PTD, report, runSideBySide, unpacked } from './measure.js';

export function run(data) {
  const large = unpacked(data, 'ptd/large.pt-en.dmp');
  const [perl, ours] = runSideBySide([perlLoad(large), [...PTD, 'stats', large]], 15);
  const ratio = ours.wall / perl.wall;
  report(
    '`ptd stats`',
    `${ours.wall.toFixed(2)} s; Perl ${perl.wall.toFixed(2)} s; ${ratio.toFixed(2)} ×`,
    '0.33 ×',
    ratio <= 0.33,
  );
}
