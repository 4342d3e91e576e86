import { baseLanguage, type Languages } from '../../ptd/languages';

const anyOf = (words: string): string =>
  words
    .split(' ')
    .map((word) => `"${word}"`)
    .join('|');

const NOUN = '[CAT <- N]';
const MODIFIER = '[CAT <- /ADJ|NOUN|PROPN/]';
const PARTICIPLE = '[CAT <- V, WORD <- /(ed|ing)$/]';

/** The examples are for the first three rules. */
function romance(of: string, [adjective, compound, genitive]: readonly string[]): string {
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

const GERMAN = `# A variable that is repeated stands for several words with one translation.
# safety valve = Sicherheitsventil
[compound] A${MODIFIER} A${NOUN} = A;
[gerund_compound] A${PARTICIPLE} A${NOUN} = A;
[long_compound] A${MODIFIER} A${NOUN} A${NOUN} = A;
[of_compound] A${NOUN} "of" A${NOUN} = A;

# renewable energy = erneuerbare Energie
[adjective] A[CAT <- ADJ] B${NOUN} = A B;
[participle] A${PARTICIPLE} B${NOUN} = A B;
[adjective_compound] A[CAT <- ADJ] B${MODIFIER} B${NOUN} = A B;

# state of the art = Stand der Technik
[of] A${NOUN} "of" B${NOUN} = A "der"|"des"|"von" B;
[of_the] A${NOUN} "of" "the" B${NOUN} = A "der"|"des" B;
[genitive] A${NOUN} B${NOUN} = B "der"|"des"|"von"|"für" A;
`;

const CZECH = `# human rights = lidská práva
[adjective] A${MODIFIER} B${NOUN} = A B;
# file name = název souboru
[genitive] A${MODIFIER} B${NOUN} = B A;
# freedom of speech = svoboda slova
[of] A${NOUN} "of" B${NOUN} = A B;

[of_adjective] A${NOUN} "of" B${NOUN} = B A;
[participle] A${PARTICIPLE} B${NOUN} = A B;
[preposition] A${NOUN} B${NOUN} = B "na"|"pro"|"z"|"s"|"o"|"k"|"do" A;
[two_adjectives] A${MODIFIER} B${MODIFIER} C${NOUN} = A B C;
[long_genitive] A${MODIFIER} B${MODIFIER} C${NOUN} = C A B;
[adjective_genitive] A[CAT <- ADJ] B${MODIFIER} C${NOUN} = A C B;
[long_of] A${NOUN} "of" B${MODIFIER} C${NOUN} = A B C;

# A variable that is repeated stands for several words with one translation.
[two_to_one] A${MODIFIER} A${NOUN} = A;
[two_words] A${NOUN} = A A;
`;

/** English is on the left. */
const WITH_ENGLISH: Readonly<Record<string, string>> = {
  pt: romance('de do da dos das | a em para por', [
    'central bank = banco central',
    'human rights = direitos do homem',
    'point of view = ponto de vista',
  ]),
  es: romance('de del | a en para por', [
    'central bank = banco central',
    'safety valve = válvula de seguridad',
    'point of view = punto de vista',
  ]).concat(`[compound_article] A${NOUN} B${NOUN} = B "de" "la"|"los"|"las" A;\n`),
  fr: romance("de du des d' | à au en pour", [
    'central bank = banque centrale',
    'safety valve = soupape de sécurité',
    'point of view = point de vue',
  ]).concat(`[compound_article] A${MODIFIER} B${NOUN} = B "de" "la"|"l'" A;\n`),
  it: romance("di d' del dello della dell' dei degli delle | a da per", [
    'central bank = banca centrale',
    'safety valve = valvola di sicurezza',
    'point of view = punto di vista',
  ]),
  de: GERMAN,
  cs: CZECH,
};

const NO_PATTERNS = `# Without rules, any short run of words whose links stay inside it may be a term.
# A rule looks like this, with the source language on the left:
# [compound] A "de"|"da"|"do" B = B A;
`;

/** The text of the patterns that a pair of languages starts with, in either direction. */
export function shippedPatterns({ from, to }: Languages): string {
  const pair = [baseLanguage(from), baseLanguage(to)];
  const other = pair.includes('en') ? pair.find((language) => language !== 'en') : undefined;
  const rules = WITH_ENGLISH[other ?? ''] as string | undefined;
  return rules ? `# en = ${other}\n\n${rules}` : NO_PATTERNS;
}
