import type { Descriptor } from '../descriptor';

export const dutch: Descriptor = {
  tag: 'nl',
  stemmer: { algorithm: 'dutch' },
  articles: {
    shown: [
      ['Neut', 'het'],
      ['Masc', 'de'],
      ['Fem', 'de'],
      ['Com', 'de'],
    ],
  },
  commonest: 'de het een en van is niet dat te op voor met je ik zijn aan',
  says: { not: 'niet …', cannot: 'niet kunnen …', without: 'zonder …' },
};
