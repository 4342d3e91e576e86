import { expect, test } from 'vitest';
import { statusMentioned } from '../../src/formats/status-words';
import { noteOn } from '../../src/ptd/notes';
import { read } from '../support/files';

const tig = (term, status = '') =>
  `<tig><term>${term}</term><termNote type="administrativeStatus">${status}</termNote></tig>`;
const tbx = (terms) =>
  `<martif><termEntry><langSet xml:lang="en">${tig('brake')}</langSet><langSet xml:lang="pt">${terms}</langSet></termEntry></martif>`;
const bothFormats = (status) =>
  Promise.all([
    read(tbx(tig('freio') + tig('breque', status))),
    read(`en,pt,status\nbrake,freio,\nbrake,breque,${status}\n`),
  ]);

test.each([
  'outdated',
  'gesperrt',
  'zakazano',
  'À éviter',
  'Déconseillée',
  'Don’t use',
  'notRecommended',
  'deprecatedTerm-admn-sts',
])('“%s” forbids a term in a term base and in a table', async (status) => {
  for (const { dictionary, item } of await bothFormats(status)) {
    expect(dictionary.targets).toEqual(['freio']);
    expect(noteOn(item.notes, 'brake', 'breque')).toBe('');
  }
});

test('a status that says more is kept as a note too', async () => {
  for (const { dictionary, item } of await bothFormats('Deprecated since May')) {
    expect(dictionary.targets).toEqual(['freio']);
    expect(noteOn(item.notes, 'brake', 'breque')).toBe('Deprecated since May');
  }
});

test('a word that only starts like a status is none', async () => {
  for (const { dictionary } of await bothFormats('avoidance'))
    expect(dictionary.targets).toEqual(['breque', 'freio']);
});

test.each([
  ['Portuguese (forbidden)', 'forbidden'],
  ['Term not recommended', 'forbidden'],
  ['PreferredTranslation', 'preferred'],
  ['Non-preferred', undefined],
  ['Preference', undefined],
])('the heading “%s” gives %s', (heading, status) => {
  expect(statusMentioned(heading)).toBe(status);
});

test('a term base with only forbidden pairs is refused for that', async () => {
  await expect(read(tbx(tig('breque', 'forbidden')))).rejects.toThrow(
    'every pair in en → pt has a forbidden or deprecated term',
  );
});
