import type { Affixes } from '../../affixes';
import { declined, formsOf, SLAVIC_ENDS } from './shared/slavic';

const AFTER_HUSHING = 'ая ее ие его ему им ем ую ей ею их ими';

export const affixes: Affixes = {
  whole: ['word', 'superlative'],
  rules: [
    declined(
      {
        ый: 'ая ое ые ого ому ым ом ую ой ою ых ыми',
        ий: AFTER_HUSHING,
        ийся: AFTER_HUSHING.replace(/\S+/g, '$&ся'),
      },
      'superlative',
    ),
    {
      name: 'superlative',
      makes: 'superlative',
      addedTo: ['adjective'],
      forms: formsOf({ ый: 'ейший', ой: 'ейший', кий: 'чайший', гий: 'жайший', хий: 'шайший' }),
      feats: 'Degree=Sup',
      share: 0.02,
    },
    {
      name: 'a little more',
      makes: 'word',
      addedTo: ['comparative'],
      isPrefix: true,
      forms: [['по', '']],
    },
  ],
  ends: { ...SLAVIC_ENDS, adjective: { wordClasses: ['ADJ'] } },
};
