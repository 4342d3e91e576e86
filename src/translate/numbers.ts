import type { LanguageTag } from '../ptd/languages';
import { remembered } from '../text/remembered';

const separatorsOf = remembered((tag) => {
  const parts = new Intl.NumberFormat(tag).formatToParts(1_000_000.5);
  return ['group', 'decimal'].map((kind) => parts.find(({ type }) => type === kind)?.value ?? '');
});

const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/**
 * English 1,250 would read as one and a quarter in German, so a number in groups of three takes the target's
 * separators. Any other stays as it is, since 3.10 may be a version or a time.
 */
export function inTargetNotation(token: string, from: LanguageTag, to: LanguageTag): string {
  const used = GROUPED.exec(token)?.[1];
  if (!used || !from || !to || used === separatorsOf(from)[1]) return token;
  const [group, decimal] = separatorsOf(to);
  return token.replace(/[.,]/g, (each) => (each === used ? group : decimal));
}
