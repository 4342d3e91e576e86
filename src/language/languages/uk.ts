import type { Descriptor } from '../descriptor';

export const ukrainian: Descriptor = {
  tag: 'uk',
  says: { not: 'не …', cannot: 'не могти …', without: 'без …' },
};
