import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { creditLines, FILES, filesFor, SOURCES, STAGES } from '../../data/sources';
import { languagesOf } from '../../data/stages';
import { creditsOf } from '../../data/starters/credits';
import { openAll } from '../../src/cli/files';
import { downloadBytes, STARTERS } from '../../src/engine/starters/starters';
import { readShippedPtd } from '../../src/formats/ptd/read';
import { PACK_LANGUAGES, packFile, packId } from '../../src/language/pack/shipped';

test('every file has a known source and reader, and every source a file', () => {
  expect(new Set(FILES.flatMap(({ sources }) => sources))).toEqual(new Set(Object.keys(SOURCES)));
  expect(new Set(STAGES.flatMap((stage) => filesFor(stage, languagesOf(stage)))).size).toBe(
    FILES.length,
  );
});

test('EDICT and CC-CEDICT are credited only where they are read', () => {
  const crediting = (name: RegExp): string[] =>
    languagesOf('starters').filter((tag) => name.test(creditsOf(tag)));
  expect([/^EDICT/m, /^CC-CEDICT/m].map(crediting)).toEqual([['ja'], ['zh']]);
});

test.each(STAGES)('licences.txt credits every source of the %s', (stage) => {
  const text = readFileSync(
    `public/${/packs|usage/.test(stage) ? 'packs' : 'starters'}/licences.txt`,
    'utf8',
  );
  expect(creditLines(filesFor(stage)).filter((line) => !text.includes(line))).toEqual([]);
});

test.each(PACK_LANGUAGES)('the id of the pack %s is that of its files', (tag) => {
  const hashes = (['words', 'tagger'] as const)
    .flatMap((part) => packFile(tag, part) ?? [])
    .map(({ path }) =>
      createHash('sha256')
        .update(readFileSync(`public/${path}`))
        .digest('hex')
        .slice(0, 6),
    );
  expect(packId(tag)).toBe(`pack-${tag}/${hashes.join('')}`);
});

test('the starters were built with today’s packs', () => {
  const stale = STARTERS.filter(
    ({ language, packs }) => packs !== `${packId('en')} ${packId(language)}`,
  );
  expect(stale.map(({ language }) => language)).toEqual([]);
});

test.each(languagesOf('sentences'))(
  'the sentence models of %s were built with today’s packs',
  async (tag) => {
    const [file] = await openAll([`public/starters/context/en-${tag}.ptd.gz`]);
    const { models = {} } = await readShippedPtd(file);
    const ids = Object.values(models).map(({ analyser }) => analyser);
    expect(new Set(ids)).toEqual(new Set(['en', tag].map(packId)));
  },
);

test('a language with everything is at most 12 MB, and all of public/ under 125 MB', () => {
  for (const starter of STARTERS)
    expect(downloadBytes(starter), starter.language).toBeLessThanOrEqual(12e6);
  const paths = readdirSync('public', { recursive: true, encoding: 'utf8' });
  expect(paths.reduce((sum, path) => sum + statSync(`public/${path}`).size, 0)).toBeLessThan(125e6);
});
