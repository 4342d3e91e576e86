import { describe, expect, test } from 'vitest';
import { noteOn, statusesOn } from '../../src/ptd/notes';
import { rowsOf } from '../support/dictionaries';
import { read, readFiles, written } from '../support/files';

const pairsOf = (dictionary) =>
  rowsOf(dictionary).flatMap(([word, , pairs]) => pairs.map(([text]) => `${word}>${text}`));

describe('a forbidden source term', () => {
  test.each([
    'en,status,pt,status',
    'Source,Source status,Target,Target status',
    'Term [en],Status [en],Term [pt],Status [pt]',
  ])('is marked under %s, and survives export', async (header) => {
    const first = await read(`${header}\nseat,forbidden,selim,\nsaddle,,selim,\n`);
    for (const { dictionary, item } of [first, await read(await written(first.item, 'csv'))]) {
      expect(pairsOf(dictionary)).toEqual(['saddle>selim']);
      expect(statusesOn(item.notes, 'seat', 'selim')).toEqual(['forbidden', undefined]);
    }
  });

  test('may have a column of its own', async () => {
    const { dictionary, item } = await read('en,en (forbidden),pt\nsaddle,seat,selim\n');
    expect(pairsOf(dictionary)).toEqual(['saddle>selim']);
    expect(statusesOn(item.notes, 'seat', 'selim')).toEqual(['forbidden', undefined]);
  });

  test('keeps its status in a row that is turned round', async () => {
    const { item } = await read(
      'source language,target language,source,target,status\nen,pt,saddle,selim,\nen,pt,wheel,roda,\npt,en,selim,seat,forbidden\n',
    );
    expect(statusesOn(item.notes, 'seat', 'selim')).toEqual(['forbidden', undefined]);
  });
});

describe('words that forbid', () => {
  async function expectForbidden(table) {
    const { dictionary, item } = await read(table);
    expect(pairsOf(dictionary)).toEqual(['brake>freio']);
    expect(statusesOn(item.notes, 'brake', 'breque')).toEqual([undefined, 'forbidden']);
    expect(noteOn(item.notes, 'brake', 'breque')).toBe('');
  }

  test.each(
    'A evitar|Não recomendado|Desaconselhado|No recomendada|Desaconsejado|Non recommandé|Ne pas utiliser|Nicht empfohlen|Zu vermeiden|Sconsigliato|Da evitare|Nedoporučeno|Nepoužívat|NOT_RECOMMENDED|Incorrect'.split(
      '|',
    ),
  )('“%s”, as a status and as a heading', async (words) => {
    await expectForbidden(`en,pt,status\nbrake,freio,\nbrake,breque,${words}\n`);
    await expectForbidden(`en,pt,${words}\nbrake,freio,breque\n`);
  });

  test.each([
    'Incorrect translation',
    'Tradução incorreta',
    'Falsche Übersetzung',
    'Terms to avoid',
  ])('the heading “%s”', (heading) =>
    expectForbidden(`Term,Translation,${heading}\nbrake,freio,breque\n`),
  );

  test.each([
    ['Allowed', 'yes', 'no'],
    ['Allowed', '', 'FALSE'],
    ['Permitido', 'sim', 'não'],
    ['Povoleno', 'ano', 'ne'],
  ])('under “%s”, not “%s” but “%s”', (heading, yes, no) =>
    expectForbidden(`en,pt,${heading}\nbrake,freio,${yes}\nbrake,breque,${no}\n`),
  );

  test('Crowdin’s columns', async () => {
    const columns = (code) => ['Term', 'Status', 'Type'].map((name) => `${name} [${code}]`);
    const { dictionary } = await read(
      `${columns('en')},${columns('pt')}\nbrake,PREFERRED,FULL_FORM,freio,ADMITTED,FULL_FORM\nbrake,PREFERRED,FULL_FORM,breque,NOT_RECOMMENDED,VARIANT\n`,
    );
    expect(pairsOf(dictionary)).toEqual(['brake>freio']);
  });

  test.each([
    ['Approved', 'no', 'yes'],
    ['Wrong', '1', '4'],
    ['Superseded by', 'travão', 'aro'],
    ['Forbidden', 'N/A', 'N/A'],
  ])('“%s” with “%s” forbids nothing', async (heading, a, b) => {
    const { dictionary, report } = await read(
      `en,pt,${heading}\nbrake,freio,${a}\nwheel,roda,${b}\n`,
    );
    expect(pairsOf(dictionary)).toEqual(['brake>freio', 'wheel>roda']);
    expect(report).not.toMatch(/Forbidden terms/);
  });
});

test('a table with only forbidden rows is refused for that', async () => {
  await expect(read('en,pt,status\nbrake,breque,forbidden\n')).rejects.toThrow(
    'every pair in en → pt has a forbidden or deprecated term',
  );
});

describe('two files, one for each direction', () => {
  const header = 'word,translation,status\n';

  test('lose a pair that either forbids', async () => {
    const { item } = await readFiles({
      'a.en-pt.csv': `${header}brake,freio,\nbrake,breque,forbidden\nsaddle,selim,\nseat,selim,\n`,
      'a.pt-en.csv': `${header}freio,brake,\nbreque,brake,\nselim,saddle,\nselim,seat,forbidden\n`,
    });
    expect(item.dictionaries.map(pairsOf)).toEqual([
      ['brake>freio', 'saddle>selim'],
      ['freio>brake', 'selim>saddle'],
    ]);
    expect(statusesOn(item.notes, 'seat', 'selim')).toEqual(['forbidden', undefined]);
  });

  test('are refused if that leaves one empty', async () => {
    await expect(
      readFiles({
        'a.en-pt.csv': `${header}brake,freio,\nbrake,breque,forbidden\n`,
        'a.pt-en.csv': `${header}breque,brake,\n`,
      }),
    ).rejects.toThrow(/a\.pt-en\.csv.*every pair has a forbidden/);
  });
});

test('the report tells of a preferred term’s double share', async () => {
  const { dictionary, report } = await read(
    'en,pt,status\nbrake,freio,\nbrake,travão,preferred\nwheel,roda,\n',
  );
  expect([...dictionary.probabilities]).toEqual([2 / 3, 1 / 3, 1].map((p) => expect.closeTo(p)));
  expect(report).toMatch(/no probabilities.*a preferred one gets a double share/);
  expect(report).not.toMatch(/equally/);
});

test('Lokalise’s “term” is the source', async () => {
  const table =
    'term;description;casesensitive;translatable;forbidden;tags;pt;de\nwheel;;no;yes;no;;roda;Rad\nseat;;no;yes;yes;;selim;Sitz\n';
  const { dictionary, item } = await read(table);
  expect(pairsOf(dictionary)).toEqual(['wheel>roda']);
  expect(noteOn(item.notes, 'wheel', 'roda')).toBe('');
  expect(pairsOf((await read(table, { to: 'de' })).dictionary)).toEqual(['wheel>Rad']);
  expect(pairsOf((await read(table, { from: 'pt' })).dictionary)).toEqual(['roda>Rad']);
});

test.each([
  ['term', 'part.chain', 'part.wheel'],
  ['term', 'Chain', 'Wheel'],
  ['source', 'Manual', 'Web site'],
])('“%s” with “%s” is not the source', async (heading, a, b) => {
  const { dictionary } = await read(`${heading},en,pt\n${a},chain,corrente\n${b},wheel,roda\n`);
  expect(pairsOf(dictionary)).toEqual(['chain>corrente', 'wheel>roda']);
  expect(dictionary.from).toBe('en');
});

test('placeholders are no translations', async () => {
  const { dictionary } = await read(
    'en,pt\nwheel,roda\nhub,N/A\nrim,TBD\nShimano,DNT\nin the,na\n',
  );
  expect(pairsOf(dictionary)).toEqual(['in the>na', 'wheel>roda']);
});

test.each(['12-13', 'p. 12', '12 ff.'])('“%s” shows that a column has pages', async (pages) => {
  const { dictionary } = await read(`brake;freio;31\nchain;corrente;${pages}\nwheel;roda;4\n`);
  expect([...dictionary.counts]).toEqual([NaN, NaN, NaN]);
});
