import type { Descriptor } from '../descriptor';

export const finnish: Descriptor = {
  tag: 'fi',
  stemmer: { algorithm: 'finnish' },
  says: { not: 'ei …', cannot: 'ei voi …', without: 'ilman …' },
};
