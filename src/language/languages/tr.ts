import type { Descriptor } from '../descriptor';

export const turkish: Descriptor = {
  tag: 'tr',
  stemmer: { algorithm: 'turkish' },
  commonest: 've bir bu için de da ile ne çok ben değil daha mi gibi o var',
  says: { not: '… değil', cannot: '… mümkün değil', without: '… olmadan' },
};
