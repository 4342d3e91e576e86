import type { Affixes } from '../../affixes';
import { declined, formsOf, SLAVIC_ENDS, superlative } from './shared/slavic';

/** By the infinitive's ending, what a passive participle has before its own. */
// prettier-ignore
const PASSIVE = {
  ати: 'ан', яти: 'ян ят', увати: 'ован', ювати: 'ьован йован', ити: 'ен лен ит', їти: 'єн', дити: 'джен', тити: 'чен', стити: 'щен',
  зити: 'жен', сити: 'шен', нути: 'нен нут', сти: 'ден сен', зти: 'зен', кти: 'чен', гти: 'жен', йти: 'йден',
};
const passives = (ending: string): Affixes['rules'][number]['forms'] =>
  formsOf(PASSIVE).map(([written, base]) => [written + ending, base]);

export const affixes: Affixes = {
  whole: ['word', 'superlative', 'passive', 'comparative'],
  rules: [
    declined({ ий: 'а е і ого ому им ім у ої ій ою их ими' }, 'superlative', 'passive'),
    superlative('най'),
    {
      name: 'comparative',
      makes: 'comparative',
      addedTo: ['adjective'],
      forms: formsOf({ ий: 'іший', ій: 'іший' }),
      feats: 'Degree=Cmp',
      share: 0.05,
    },
    {
      name: 'passive participle',
      makes: 'passive',
      addedTo: ['verb'],
      forms: passives('ий'),
      fits: (base) => base.length > 4,
      feats: 'VerbForm=Part|Voice=Pass',
      share: 0.02,
    },
    {
      name: 'impersonal past',
      makes: 'word',
      addedTo: ['verb'],
      forms: passives('о'),
      feats: 'Person=0|VerbForm=Fin',
      share: 0.02,
    },
  ],
  ends: { ...SLAVIC_ENDS, verb: { wordClasses: ['VERB'] }, adjective: { wordClasses: ['ADJ'] } },
};
