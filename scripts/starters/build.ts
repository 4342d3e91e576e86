// npm run starters -- FOLDER [LANGUAGE…], where unpack.sh has filled FOLDER.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { extract } from '../../src/engine/extract';
import { writePtd } from '../../src/formats/ptd/item-file';
import { concat } from '../../src/io/bytes';
import { combine } from './combine';

import { cldrPairs, debianText } from './debian-text';
import { freeDictPairs, isTerm, type WordPair } from './freedict';

const LANGUAGES: Readonly<Record<string, { name: string; code: string; locales: string[] }>> = {
  pt: { name: 'Portuguese', code: 'por', locales: ['pt_BR', 'pt'] },
  es: { name: 'Spanish', code: 'spa', locales: ['es', 'es_ES', 'es_AR'] },
  fr: { name: 'French', code: 'fra', locales: ['fr'] },
  de: { name: 'German', code: 'deu', locales: ['de'] },
  it: { name: 'Italian', code: 'ita', locales: ['it', 'it_IT'] },
  cs: { name: 'Czech', code: 'ces', locales: ['cs'] },
};
const PIVOTS = ['por', 'spa', 'fra', 'deu', 'ita', 'nld', 'pol', 'swe', 'fin', 'ell'];

const CREDITS = [
  'Word statistics, with no sentences, from these Debian 12 packages. Thanks to their translators and editors.',
  'Battle for Wesnoth and FreedroidRPG: GPL-2.0-or-later.',
  'Cataclysm: Dark Days Ahead and GNOME user documentation: CC BY-SA 3.0.',
  'Unicode CLDR: Unicode licence.',
  'FreeDict: GPL-2.0, GPL-2.0-or-later, GPL-3.0-or-later, CC BY 3.0 or CC BY-SA 3.0, as each dictionary’s package states.',
].join('\n');

const [root, ...chosen] = process.argv.slice(2);
for (const language of chosen.length ? chosen : Object.keys(LANGUAGES)) {
  const { name, code, locales } = LANGUAGES[language];
  const extracted = await extract(
    { parts: await debianText(root, language, locales) },
    { name, languages: { from: 'en', to: language } },
  );
  const corpora = extracted.dictionaries;
  const names = (await cldrPairs(root, language)).filter((pair) => pair.every(isTerm));
  const pairs = (from: string, to: string): WordPair[] => freeDictPairs(root, from, to);
  const dictionaries = [
    ['eng', code],
    [code, 'eng'],
  ].map(([from, to], side) => {
    const pivots = PIVOTS.filter((pivot) => pivot !== code).map(
      (pivot) => [pairs(from, pivot), pairs(pivot, to)] as const,
    );
    const named = names.map((pair): WordPair => [pair[side], pair[1 - side], 1]);
    return combine(
      { corpus: corpora[side], named, listed: pairs(from, to), pivots },
      corpora[1 - side],
    );
  });
  const about = {
    name: `${name} starter`,
    origin: 'Comes with Pocket PTD. Built from free software’s translations and FreeDict.',
    credits: CREDITS,
  };
  const file = gzipSync(concat([...writePtd({ about, dictionaries })]), { level: 9 });
  writeFileSync(`public/starters/en-${language}.ptd.gz`, file);

  console.log(
    `en-${language}: ${dictionaries.map(({ words }) => words.length).join(' and ')} words, ${file.length} bytes`,
  );
}
