/** Our exports, read by other people's programs. docs/formats.md says which to install. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { NotesBuilder } from '../../src/ptd/notes';
import { dictionary, rowsOf } from '../support/dictionaries';
import { read, written } from '../support/files';

const folder = mkdtempSync(join(tmpdir(), 'ptd-peers-'));
afterAll(() => rmSync(folder, { recursive: true }));

const PAIRS = [
  ['#tag', 'a <b> & "c"'],
  ['=1+1', "it's; so, then"],
  ['Zebra', '斑马'],
  ['part_x0041_b', 'peça'],
  ['saddle', 'selim'],
  ['água', '😀'],
];
const notes = new NotesBuilder();
notes.mark('saddle', 'selim', [undefined, 'preferred']);
notes.mark('saddle', 'banco', [undefined, 'forbidden']);
const table = dictionary(
  PAIRS.map(([word, translation]) => [word, 4, { [translation]: 0.75 }]),
  'en',
  'pt',
);
const item = {
  about: { name: 'Test', origin: '', credits: 'By Zoë\nCC BY 4.0' },
  dictionaries: [table],
  notes: notes.finish(),
};

const run = (program, ...args) =>
  execFileSync(program, args, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, HOME: folder, LC_ALL: 'C.UTF-8' },
  });

async function exported(format, name = `test.${format}`) {
  writeFileSync(join(folder, name), await written(item, format));
  return name;
}

function libreOffice(name, filter, ...options) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  run(
    'soffice',
    profile,
    '--headless',
    ...options,
    '--convert-to',
    filter,
    '--outdir',
    'out',
    name,
  );
  return readFileSync(join(folder, 'out', name.replace(/\w+$/, filter.split(':')[0])));
}

/** Debian installs translate-toolkit for its own Python. */
const python = (code, name) =>
  JSON.parse(run('/usr/bin/python3', '-c', `import json, sys\n${code}`, name));

test.each([
  ['xlsx', []],
  ['csv', ['--infilter=CSV:44,34,76']],
  ['tsv', ['--infilter=CSV:9,34,76']],
])(
  'LibreOffice reads %s',
  async (format, options) => {
    const text = libreOffice(
      await exported(format),
      'csv:Text - txt - csv (StarCalc):44,34,76',
      ...options,
    );
    const shown = (word) => (format !== 'xlsx' && word.startsWith('=') ? `'${word}` : word);
    expect(Papa.parse(text.toString().trim(), { delimiter: ',' }).data).toEqual([
      ['word', 'translation', 'probability', 'count', 'note', 'status'],
      ...PAIRS.map(([word, each]) => [
        shown(word),
        each,
        '0.75',
        '4',
        '',
        each === 'selim' ? 'preferred' : '',
      ]),
      ['saddle', 'banco', '', '', '', 'forbidden'],
    ]);
  },
  180_000,
);

test('a workbook that LibreOffice wrote is read, and still has the credits', async () => {
  writeFileSync(join(folder, 'plain.xlsx'), await written({ ...item, notes: undefined }, 'xlsx'));
  const bytes = libreOffice('plain.xlsx', 'xlsx');
  expect(rowsOf((await read(bytes)).dictionary)).toEqual(rowsOf(table));
  expect(Buffer.from(unzipSync(bytes)['docProps/core.xml']).toString()).toContain('By Zoë');
}, 180_000);

test('translate-toolkit reads TBX', async () => {
  const units = python(
    `from translate.storage.tbx import tbxfile
status = './/termNote[@type="administrativeStatus"]'
print(json.dumps([[u.source, u.target, u.xmlelement.findtext(status)] for u in tbxfile.parsefile(sys.argv[1]).units]))`,
    await exported('tbx'),
  );
  expect(units).toEqual([
    ...PAIRS.map((pair) => [...pair, pair[0] === 'saddle' ? 'preferredTerm-admn-sts' : null]),
    ['saddle', 'banco', 'deprecatedTerm-admn-sts'],
  ]);
});

test('translate-toolkit reads an OmegaT glossary', async () => {
  const units = python(
    `from translate.storage.omegat import OmegaTFileTab
print(json.dumps([[u.source, u.target] for u in OmegaTFileTab.parsefile(sys.argv[1]).units]))`,
    await exported('omegat', 'test.tab'),
  );
  // Unlike OmegaT, it keeps comment lines and does not trim.
  const terms = units.filter(([word]) => !word.startsWith('#'));
  expect(terms.map(([word, translation]) => [word.trim(), translation])).toEqual(PAIRS);
});

test('sdcv finds every word of a StarDict dictionary', async () => {
  for (const [name, bytes] of Object.entries(unzipSync(await written(item, 'stardict'))))
    writeFileSync(join(folder, name), bytes);
  for (const [word, translation] of PAIRS) {
    const [{ definition }] = JSON.parse(run('sdcv', '-njex', '--data-dir', folder, word));
    const warning = word === 'saddle' ? '\nDon’t use banco' : '';
    expect(definition.trim()).toBe(`${translation} (75.0%)${warning}`);
  }
});

const entries = Object.fromEntries(
  PAIRS.map(([word, translation]) => [word, { count: 4, trans: { [translation]: 0.75 } }]),
);

test('Perl loads a dump', async () => {
  const code = 'print JSON::PP->new->utf8->encode(do "./$ARGV[0]")';
  expect(JSON.parse(run('perl', '-MJSON::PP', '-e', code, await exported('dmp')))).toEqual(entries);
  expect(gunzipSync(await written(item, 'dmp.gz'))).toEqual(await written(item, 'dmp'));
});

test('Python reads JSON and SQLite', async () => {
  expect(python('print(json.dumps(json.load(open(sys.argv[1]))))', await exported('json'))).toEqual(
    entries,
  );
  const rows = python(
    `import sqlite3
print(json.dumps(sqlite3.connect(sys.argv[1]).execute('SELECT w, t, p, occ FROM trans JOIN occs USING (w) ORDER BY w').fetchall()))`,
    await exported('sqlite'),
  );
  expect(rows).toEqual(PAIRS.map((pair) => [...pair, 0.75, 4]));
});
