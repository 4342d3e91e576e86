import type { Descriptor } from '../descriptor';

export const danish: Descriptor = {
  tag: 'da',
  stemmer: { algorithm: 'danish' },
  articles: {
    shown: [
      ['Com', 'en'],
      ['Neut', 'et'],
    ],
  },
  says: { not: 'ikke …', cannot: 'ikke kunne …', without: 'uden …' },
};
