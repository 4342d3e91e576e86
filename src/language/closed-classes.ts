import { baseLanguage, type LanguageTag } from '../ptd/languages';
import { FUNCTION_WORDS } from './function-words';

const OPEN_CLASSES = new Set(['NOUN', 'PROPN', 'ADJ', 'VERB', 'ADV']);

/** Beyond each language's commonest words: articles, prepositions, pronouns, quantifiers and auxiliaries. */
const MORE_WORDS: Readonly<Record<string, string>> = {
  en: `an on at by from as or if be was were been has have had do does did can may will would should
    no all any each every some such same other others another more most many much few several both own
    only also very one ones two three first second last next previous following above below new old
    current available possible additional multiple single actual corresponding
    certain various different specific particular given whole entire its their his her our your my
    these those up down out off etc something anything everything nothing someone anyone lot lots`,
  pt: `as ao aos à às dos das no na nos nas num numa pelo pela pelos pelas por sem sob sobre entre até
    ou mas se como uns umas este esta estes estas esse essa esses essas isso isto deste desta desse
    dessa neste nesta seu sua seus suas meu minha ele ela eles elas cada todo toda todos todas outro
    outra outros outras mesmo mesma mais menos muito qualquer algum alguma ser são foi está estão tem`,
  es: `lo al unos unas a sin sobre entre hasta desde o pero si se como este esta estos estas ese esa su
    sus mi tu él ella cada todo toda todos todas otro otra otros otras mismo más menos muy ser son está`,
  fr: `l' d' à au aux en par sur sous sans avec entre ou mais si se s' ce cet cette ces son sa ses leur
    leurs votre vos il elle ils ne n' qui qu' chaque tout toute tous toutes autre autres même plus sont`,
  it: `lo i l' un' uno a al allo alla ai agli alle all' da dal dallo dalla dai dalle dall' dello dei
    degli delle dell' d' in nel nello nella nei nelle nell' su sul sulla tra fra senza o ma se si come
    questo questa questi queste suo sua ogni tutto tutti tutte altro altra altri altre stesso più`,
  de: `dem des einen einem einer eines in im an am aus bei beim nach vom vor über unter durch ohne um
    zum zur oder aber wenn als wie es er wir ihr ihre sein seine dieser diese dieses jeder alle sind`,
  cs: `i o u k ke ve ze od po za při bez pod nad před mezi nebo si by ten ta tento tato toto tyto jeho
    její jejich svůj své každý všechny další jiný která které jsou byl byla bylo být jako`,
};

/** Words of an open class carry meaning of their own, and so may start or end a term. */
export function isOpenClass(wordClass: string): boolean {
  return OPEN_CLASSES.has(wordClass);
}

export function closedWords(language: LanguageTag): ReadonlySet<string> {
  const base = baseLanguage(language) ?? '';
  return new Set(`${FUNCTION_WORDS[base] ?? ''} ${MORE_WORDS[base] ?? ''}`.split(/\s+/));
}
