import type { Affixes } from '../../../affixes';

/** Any form of a noun takes -s. */
export const affixes: Affixes = {
  whole: ['word'],
  rules: [
    {
      name: 'genitive',
      makes: 'word',
      addedTo: ['noun'],
      forms: [['s', '']],
      feats: 'Case=Gen',
      share: 0.03,
    },
  ],
  ends: {
    noun: {
      wordClasses: ['NOUN', 'PROPN'],
      takes: (_, base) => !/[sxz]$/.test(base),
      isInflected: true,
    },
  },
};
