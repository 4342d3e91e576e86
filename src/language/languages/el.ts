import type { Descriptor } from '../descriptor';

export const greek: Descriptor = {
  tag: 'el',
  script: /\p{sc=Greek}/u,
  says: { not: 'δεν …', cannot: 'δεν μπορώ να …', without: 'χωρίς …' },
};
