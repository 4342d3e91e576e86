/** Some things are typed or said in a way that no other language follows. They are put plainly first. */
import { baseLanguage, type LanguageTag } from '../ptd/languages';
import { capitalised } from '../text/capitalised';

type Rewrite = (sentence: string) => string;

/** `hours` are the words for one to twelve, and `shift` leads from the one named to the one that has begun. */
function halfHours(before: string, hours: string, shift: number): Rewrite {
  const words = hours.split(' ');
  const pattern = new RegExp(`(?<!\\p{L})${before} (${words.join('|')})(?!\\p{L})`, 'giu');
  return (sentence) =>
    sentence.replace(
      pattern,
      (_, hour: string) => `${words.indexOf(hour.toLowerCase()) + 1 + shift || 12}:30`,
    );
}

const REWRITES: Readonly<Record<string, readonly Rewrite[] | undefined>> = {
  en: [
    (sentence) =>
      sentence.replace(
        /\b(do|does|did|is|are|was|were|has|have|had|could|would|should|ca|wo)nt\b/gi,
        "$1n't",
      ),
    // Other languages have no preposition at the end of a question.
    (sentence) =>
      sentence.replace(
        /^((?:which|what) (?:\p{L}+ ){1,2}(?:do|does|did|is|are|will|should|can) [^,.]{1,80}) (from|at)\s*\?$/iu,
        (_, question: string, last: string) => `${capitalised(last)} w${question.slice(1)}?`,
      ),
    (sentence) =>
      sentence.replace(
        /\b(two|three|four|five|six|seven|eight|nine|ten|\d{1,3}) more(?= \p{L}+(?<![su])s\b)/giu,
        '$1 additional',
      ),
    halfHours('half past', 'one two three four five six seven eight nine ten eleven twelve', 0),
  ],
  de: [halfHours('halb', 'eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf', -1)],
  cs: [
    halfHours(
      'půl',
      'jedné druhé třetí čtvrté páté šesté sedmé osmé deváté desáté jedenácté dvanácté',
      -1,
    ),
  ],
  // “Non bisogna” forbids.
  it: [(sentence) => sentence.replace(/\b(non) bisogna\b/gi, '$1 si deve')],
  fr: [
    // “Il ne faut pas” forbids, and its “il” is nobody.
    (sentence) =>
      sentence.replace(
        /\b(i)l (ne )?faut(?= (?:pas |jamais |plus )?(?![nv]otre |quatre |autre )\p{L}+(?:[ei]r|re)\b)/giu,
        (_, initial: string, not = '') => `${initial === 'I' ? 'On' : 'on'} ${not}doit`,
      ),
    // “Ne … que” is “only”.
    (sentence) =>
      /\b(pas|plus|jamais|rien|personne|aucune?|ni|guère|sai[st]|ce qu[e'’])\b/i.test(sentence)
        ? sentence
        : sentence.replace(
            /(?<!\p{L})n(?:e |['’])((?:[\p{L}'’-]+ ){1,3}?)qu(?:e |['’])/iu,
            '$1seulement ',
          ),
  ],
};

export function inPlainWords(sentence: string, language: LanguageTag): string {
  return (REWRITES[baseLanguage(language) ?? ''] ?? []).reduce(
    (text, rewrite) => rewrite(text),
    sentence,
  );
}
