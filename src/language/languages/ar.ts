import type { Descriptor } from '../descriptor';

export const arabic: Descriptor = {
  tag: 'ar',
  script: /\p{sc=Arabic}/u,
  stemmer: { algorithm: 'arabic' },
  says: { not: 'لا …', cannot: 'لا يمكن …', without: 'بدون …' },
};
