import type { NegatingAffix } from '../../descriptor';

export const negatingPrefix = (prefix: string, of = ['ADJ', 'ADV']): NegatingAffix => ({
  name: `with ${prefix}-`,
  pattern: new RegExp(`^${prefix}-?`),
  of,
  says: 'not',
});

/** `endings` is a pattern for what may follow it, and `joints` for what may come before. */
export const lackingSuffix = (
  suffix: string,
  endings = '',
  joints = '',
  lost = [''],
): NegatingAffix => ({
  name: `with -${suffix}`,
  pattern: new RegExp(`(?:${joints})?-?${suffix}(?:${endings})?$`),
  lost,
  of: ['NOUN'],
  says: 'without',
});
