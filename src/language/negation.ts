/** The words that say “not”. A translation must keep them, and must not add any. */
import { baseLanguage, type LanguageTag } from '../ptd/languages';
import { remembered } from '../text/remembered';
import type { Grammar } from './language';

/**
 * A `plain` word negates its clause and does nothing else. A `negative` one does so too, alone or
 * beside a plain one. A `near` one is no negation, but another language may use one for it.
 */
export type Negation = 'plain' | 'negative' | 'near';

export type Negations = (token: string) => Negation | null;

export const isNegative = (kind: Negation | null): boolean =>
  kind === 'plain' || kind === 'negative';

/** Whether a word is enough to negate its clause. French needs a second word beside its “ne”, and Czech a negated verb. */
export function negatesClause(word: string, kind: Negation | null, language: string): boolean {
  if (language === 'cs') return kind === 'plain' || word === 'nelze';
  if (language === 'fr')
    return /^(plus|personne)$/.test(word) || (isNegative(kind) && !/^n[e']$/.test(word));
  return isNegative(kind);
}

/** In these, “nothing” stands in for the verb's negation, and two negations cancel out. */
export const negatesOnce = (language: string): boolean => language === 'en' || language === 'de';

// prettier-ignore
const WORDS: Readonly<Record<string, Readonly<Record<Negation, string>> | undefined>> = {
  en: { plain: "not n't cannot", negative: 'no never nothing nobody none nowhere neither nor noone', near: 'without only hardly barely unless until except unable impossible  lack fail dislike' },
  pt: { plain: 'não', negative: 'nunca jamais nada ninguém nenhum nenhuma nem tampouco', near: 'sem só apenas mal impossível proibido' },
  es: { plain: 'no', negative: 'nunca jamás nada nadie ningún ninguno ninguna ni tampoco', near: 'sin solo sólo apenas imposible prohibido' },
  fr: { plain: 'pas', negative: "ne n' non jamais rien aucun aucune ni nul nulle guère", near: 'sans plus personne seulement impossible interdit ignore' },
  it: { plain: 'non', negative: 'no mai niente nulla nessuno nessun nessuna né neanche nemmeno neppure', near: 'senza solo appena impossibile vietato' },
  de: { plain: 'nicht', negative: 'nein nie niemals nichts niemand niemanden niemandem kein keine keinen keinem keiner keines keins keinerlei weder nirgends nirgendwo', near: 'ohne nur erst kaum unmöglich verboten' },
  cs: { plain: 'ne není nikoli nikoliv', negative: 'nikdy nic nikdo nikoho nikomu nikde nikam ničeho ani žádný žádná žádné žádnou žádného nijak nelze', near: 'bez jen pouze sotva dokud aniž zakázáno' },
};

/** Undefined for a language whose negations are not known. A `grammar` knows those that are part of a verb, as in Czech. */
export function negationsOf(tag: LanguageTag, grammar?: Grammar): Negations | undefined {
  const lists = WORDS[baseLanguage(tag) ?? ''];
  if (!lists) return undefined;
  const kinds = new Map(
    Object.entries(lists).flatMap(([kind, words]) =>
      words.split(' ').map((word) => [word, kind as Negation]),
    ),
  );
  return remembered((token) => {
    const word = token.toLowerCase();
    const listed = kinds.get(word.endsWith("n't") ? 'not' : word);
    const reading = listed ? undefined : grammar?.readings(word).at(0);
    if (!reading?.feats.includes('Polarity=Neg')) return listed ?? null;
    return reading.wordClass === 'VERB' ? 'plain' : 'near';
  });
}
