/** Short ways to write the parts of a rule. */
import type { AffixRule, ChainEnd } from '../../affixes';

/** From pairs of `written>base`, with spaces between them. Without `>`, the base has nothing in the affix's place. */
export const formsIn = (text: string): AffixRule['forms'] =>
  text.split(/\s+/).map((pair) => [pair.split('>')[0], pair.split('>')[1] ?? '']);

export function rule(
  name: string | undefined,
  forms: string,
  makes: string,
  addedTo: readonly string[],
  feats = '',
  share?: number,
): AffixRule {
  return { name, makes, addedTo, feats, share, forms: formsIn(forms) };
}

/** The forms in the paradigms of these classes whose features match. */
export const listed = (wordClasses: string, feats: RegExp): ChainEnd => ({
  wordClasses: wordClasses.split(' '),
  takes: (reading) => feats.test(reading.feats),
  isInflected: true,
});

/** For `1 Sing` and the like. */
export const person = (who: string): string => who.replace(/(.) (.*)/, 'Number=$2|Person=$1');
export const owner = (who: string): string => person(who).replaceAll('=', '[psor]=');
