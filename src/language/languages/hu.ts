import type { Descriptor } from '../descriptor';

export const hungarian: Descriptor = {
  tag: 'hu',
  stemmer: { algorithm: 'hungarian' },
  says: { not: 'nem …', cannot: 'nem tud …', without: '… nélkül' },
};
