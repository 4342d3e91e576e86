import type { Descriptor } from '../descriptor';

export const swedish: Descriptor = {
  tag: 'sv',
  stemmer: { algorithm: 'swedish' },
  articles: {
    shown: [
      ['Com', 'en'],
      ['Neut', 'ett'],
    ],
  },
  commonest: 'och att det är en som på inte för med av jag till har ett den',
  says: { not: 'inte …', cannot: 'inte kunna …', without: 'utan …' },
};
