import { descriptorOf } from '../../language/languages';
import { baseLanguage, type Languages } from '../../ptd/languages';

const NO_PATTERNS = `# Without rules, any short run of words whose links stay inside it may be a term.
# A rule looks like this, with the source language on the left:
# [compound] A "de"|"da"|"do" B = B A;
`;

/** The text of the patterns that a pair of languages starts with, in either direction. */
export function shippedPatterns({ from, to }: Languages): string {
  const pair = [baseLanguage(from), baseLanguage(to)];
  const other = pair.includes('en') ? pair.find((language) => language !== 'en') : undefined;
  const rules = descriptorOf(other ?? null).termPatterns;
  return rules ? `# en = ${other}\n\n${rules}` : NO_PATTERNS;
}
