import type { Descriptor } from '../descriptor';

export const bulgarian: Descriptor = {
  tag: 'bg',
  says: { not: 'не …', cannot: 'не мога да …', without: 'без …' },
};
