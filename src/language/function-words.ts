import { baseLanguage, type LanguageTag } from '../ptd/languages';

/** Some of each language's commonest words. */
export const FUNCTION_WORDS: Readonly<Record<string, string>> = {
  en: 'the of and to is a in that it for you with not this are i',
  pt: 'o a de que e do da não um uma é para com os em você',
  es: 'el la de que y en los no un una es para con del las por',
  fr: 'le la de les et des un une est que pas pour dans du vous je',
  it: 'il la di che e non un una è per con del della le sono gli',
  de: 'der die das und ist nicht ein eine zu den mit sie von ich für auf',
  nl: 'de het een en van is niet dat te op voor met je ik zijn aan',
  cs: 'a se je na v to že s z do jsem pro není jak ale který',
  pl: 'i w nie się na z to że do jest o jak co dla ale jego',
  sv: 'och att det är en som på inte för med av jag till har ett den',
  ru: 'и в не на что с я он это как по вы для из но к',
  tr: 've bir bu için de da ile ne çok ben değil daha mi gibi o var',
};

export function isFunctionWord(word: string, language: LanguageTag): boolean {
  return (
    FUNCTION_WORDS[baseLanguage(language) ?? '']?.split(' ').includes(word.toLowerCase()) ?? false
  );
}
