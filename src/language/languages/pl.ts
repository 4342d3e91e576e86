import type { Descriptor } from '../descriptor';

export const polish: Descriptor = {
  tag: 'pl',
  commonest: 'i w nie się na z to że do jest o jak co dla ale jego',
  says: { not: 'nie …', cannot: 'nie móc …', without: 'bez …' },
};
