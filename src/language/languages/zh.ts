import type { Descriptor } from '../descriptor';

export const chinese: Descriptor = {
  tag: 'zh',
  script: /\p{sc=Han}/u,
  says: { not: '不…', cannot: '不能…', without: '没有…' },
};
