// Builds the starter dictionary: npm run starters -- EN-PT.dmp PT-EN.dmp
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filter } from '../src/algebra/filter';
import { readItem } from '../src/cli/input';
import { writePtd } from '../src/formats/ptd/item-file';
import { concat } from '../src/io/bytes';

const about = {
  name: 'Starter',
  origin: 'Comes with Pocket PTD. Word statistics from free software’s translations.',
  credits: [
    'Extracted with NATools from the translations in these Debian 12 packages, with thanks to each project’s translators:',
    'Battle for Wesnoth (GPL-2.0-or-later), Cataclysm: Dark Days Ahead (CC BY-SA 3.0), FreedroidRPG (GPL-2.0-or-later), GCompris (GPL-3.0-or-later), GNOME user documentation (CC BY-SA 3.0) and Unicode CLDR (Unicode licence).',
    'It holds word statistics only, and no sentences.',
  ].join('\n'),
};

const [forward, backward] = process.argv.slice(2);
const dictionaries = [
  filter((await readItem([forward], { from: 'en', to: 'pt' })).dictionaries[0]),
  filter((await readItem([backward], { from: 'pt', to: 'en' })).dictionaries[0]),
];
writeFileSync(
  'public/starters/en-pt.ptd.gz',
  gzipSync(concat([...writePtd({ about, dictionaries })]), { level: 9 }),
);
