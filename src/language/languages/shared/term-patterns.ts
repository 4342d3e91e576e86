/** The pieces that term patterns are made of. */
const anyOf = (words: string): string =>
  words
    .split(' ')
    .map((word) => `"${word}"`)
    .join('|');

export const NOUN = '[CAT <- N]';
export const MODIFIER = '[CAT <- /ADJ|NOUN|PROPN/]';
export const PARTICIPLE = '[CAT <- V, WORD <- /(ed|ing)$/]';

/** The examples are for the first three rules. */
export function romancePatterns(
  of: string,
  [adjective, compound, genitive]: readonly string[],
): string {
  const [de, to] = of.split(' | ').map(anyOf);
  return `# ${adjective}
[adjective] A${MODIFIER} B${NOUN} = B A;
# ${compound}
[compound] A${MODIFIER} B${NOUN} = B ${de}|${to} A;
# ${genitive}
[of] A${NOUN} "of" B${NOUN} = A ${de} B;

[participle] A${PARTICIPLE} B${NOUN} = B A;
[gerund] A[WORD <- /ing$/] B${NOUN} = B ${de} A;
[adjective_first] A[CAT <- ADJ] B${NOUN} = A B;
[two_adjectives] A${MODIFIER} B${MODIFIER} C${NOUN} = C B A;
[adjective_compound] A${MODIFIER} B${MODIFIER} C${NOUN} = C ${de} B A;
[compound_adjective] A${MODIFIER} B${MODIFIER} C${NOUN} = C A ${de} B;
[two_compounds] A${MODIFIER} B${MODIFIER} C${NOUN} = C ${de} B ${de} A;
[of_adjective] A${NOUN} "of" B${MODIFIER} C${NOUN} = A ${de} C B;

# A variable that is repeated stands for several words with one translation.
[two_to_one] A${MODIFIER} A${NOUN} = A;
[one_to_three] A${NOUN} = A ${de} A;
`;
}
