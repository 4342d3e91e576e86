import type { Descriptor } from '../descriptor';

export const russian: Descriptor = {
  tag: 'ru',
  stemmer: { algorithm: 'russian' },
  commonest: 'и в не на что с я он это как по вы для из но к',
  says: { not: 'не …', cannot: 'не мочь …', without: 'без …' },
};
