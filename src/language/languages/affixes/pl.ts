import type { Affixes } from '../../affixes';
import { declined, formsOf, SLAVIC_ENDS, superlative } from './shared/slavic';

export const affixes: Affixes = {
  whole: ['word', 'superlative'],
  rules: [
    declined(
      { y: 'a e ego emu ej ą ym ymi ych', szy: 'si', ny: 'ni', ony: 'eni', ty: 'ci' },
      'superlative',
    ),
    superlative('naj'),
    {
      name: 'declined',
      makes: 'word',
      addedTo: ['verbal noun'],
      forms: formsOf({ ie: 'ia iu iem iom iach iami', nie: 'ń', cie: 'ć' }),
    },
  ],
  ends: {
    ...SLAVIC_ENDS,
    'verbal noun': {
      wordClasses: ['VERB'],
      takes: ({ feats }) => feats.includes('Vnoun'),
      isInflected: true,
    },
  },
};
