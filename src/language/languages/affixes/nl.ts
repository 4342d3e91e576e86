import type { Affixes } from '../../affixes';

const DOUBLED = Array.from('bglmnpr', (letter) => [`${letter}${letter}etje`, letter] as const);
const LONG = Array.from('aou', (vowel) => [`${vowel}${vowel}tje`, vowel] as const);

export const affixes: Affixes = {
  whole: ['word', 'diminutive'],
  rules: [
    {
      name: 'before a noun',
      makes: 'word',
      addedTo: ['participle'],
      forms: [
        ['de', 'd'],
        ['te', 't'],
        ['tte', 't'],
        ['dde', 'd'],
        ['ane', 'aan'],
        ['ote', 'oot'],
        ['ene', 'en'],
      ],
      share: 0.1,
    },
    {
      name: 'after “iets”',
      makes: 'word',
      addedTo: ['adjective'],
      forms: [['s', '']],
      share: 0.01,
    },
    {
      name: 'diminutive',
      makes: 'diminutive',
      addedTo: ['noun'],
      forms: [
        ['je', ''],
        ['tje', ''],
        ['mpje', 'm'],
        ['nkje', 'ng'],
        ['ngetje', 'ng'],
        ...DOUBLED,
        ...LONG,
      ],
      // Only a stem in a vowel, l, n, r or w takes -tje.
      fits: (base, written) =>
        written === 'je'
          ? /[bcdfgkpstxh]$/.test(base)
          : written !== 'tje' || /[aeiouyjlnrw]$/.test(base),
      feats: 'Degree=Dim|Gender=Neut',
      share: 0.03,
    },
    {
      name: 'plural',
      makes: 'word',
      addedTo: ['diminutive'],
      forms: [['s', '']],
      feats: 'Number=Plur',
      share: 0.5,
    },
  ],
  ends: {
    participle: {
      wordClasses: ['VERB'],
      takes: ({ feats }) => feats.includes('VerbForm=Part'),
      isInflected: true,
    },
    adjective: { wordClasses: ['ADJ'] },
    noun: { wordClasses: ['NOUN'] },
  },
};
