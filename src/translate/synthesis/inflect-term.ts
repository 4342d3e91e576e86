/** The forms of a dictionary's term, which may be several words. */
import { featsCost, parseFeats, printFeats, type Feats } from '../../language/feats';
import type { FormTable, Grammar } from '../../language/language';
import { lexicalClass } from '../../language/pack/morphology';
import { remembered } from '../../text/remembered';

const TABLES_REMEMBERED = 3000;
const cachedTables = new WeakMap<Grammar, (lemma: string) => readonly FormTable[]>();

const cachedForms = new WeakMap<Grammar, (key: string) => string[][]>();

function tableOf(grammar: Grammar, lemma: string, wordClass: string): FormTable | undefined {
  if (!cachedTables.has(grammar))
    cachedTables.set(
      grammar,
      remembered((word) => grammar.tables(word), TABLES_REMEMBERED),
    );
  const tables =
    cachedTables
      .get(grammar)?.(lemma)
      .filter(
        (table) =>
          table.wordClass === lexicalClass(wordClass) ||
          (table.wordClass === 'PROPN' && wordClass === 'NOUN' && !table.isGuess),
      ) ?? [];
  // A name keeps its capital, and is not the common word that it is spelled like.
  return tables.find((table) => table.lemma === lemma);
}

/** Those that fit no worse than the best one by more than `margin`, the best first. */
export function formsFitting(
  grammar: Grammar,
  lemma: string,
  wordClass: string,
  wanted: Feats,
  margin = 0,
): string[] {
  const forms = tableOf(grammar, lemma, wordClass)?.forms ?? [];
  const costs = forms.map(({ feats }) => featsCost(wanted, parseFeats(feats)));
  const most = Math.min(...costs) + margin + Number.EPSILON * 8;
  const fitting = [...forms.keys()]
    .filter((i) => costs[i] <= most)
    .sort((a, b) => costs[a] - costs[b]);
  return fitting.length ? [...new Set(fitting.map((i) => forms[i].form))] : [lemma];
}

/** The word that carries a term's inflection: its first verb, or the last noun before any preposition. */
export function headOf(grammar: Grammar, words: readonly string[], wordClass: string): number {
  const classOf = (word: string): string | undefined => grammar.readings(word).at(0)?.wordClass;
  const isOfClass = (word: string): boolean =>
    tableOf(grammar, word, wordClass)?.isGuess === undefined &&
    tableOf(grammar, word, wordClass) !== undefined;
  if (words.length === 1) return 0;
  if (wordClass === 'VERB')
    return Math.max(
      0,
      words.findIndex((word) => isOfClass(word) && /VERB|AUX/.test(classOf(word) ?? '')),
      words.findIndex(isOfClass) ? -1 : 0,
    );
  const end = words.findIndex(
    (word, i) => i > 0 && (classOf(word) === 'ADP' || grammar.wordsOf(word).length > 1),
  );
  const start = words.slice(0, end < 0 ? undefined : end);
  const hasGender = start.some((word) =>
    tableOf(grammar, word, 'NOUN')?.forms[0].feats.includes('Gender'),
  );
  const likely = start.findIndex((word) => isOfClass(word) && classOf(word) === wordClass);
  // English puts the head of a compound last.
  return Math.max(
    0,
    hasGender ? (likely < 0 ? start.findIndex(isOfClass) : likely) : start.length - 1,
  );
}

/** What a noun gives to the words that agree with it. */
export function nounFeats(grammar: Grammar, term: string): Feats {
  const words = term.split(/[ _]/);
  const head = words[headOf(grammar, words, 'NOUN')];
  const { Gender, Animacy } = parseFeats(
    tableOf(grammar, head, 'NOUN')?.forms[0].feats ??
      (grammar.readings(head).length
        ? ''
        : grammar.guesses(head).find(({ wordClass }) => wordClass === 'NOUN')?.feats) ??
      '',
  );
  return { Gender: Gender?.includes('Masc') ? 'Masc' : Gender?.split(',')[0], Animacy };
}

/** A term with its head in a given form. A noun's adjectives follow it. */
export function withHead(
  grammar: Grammar,
  words: readonly string[],
  head: number,
  form: string,
  wanted: Feats,
): string[] {
  const agreed = printFeats({ ...wanted, ...nounFeats(grammar, words[head]) });
  return words.map((word, i) => {
    if (i === head) return form;
    const adjective =
      Math.abs(i - head) === 1 &&
      form !== words[head] &&
      grammar.readings(word).find(({ wordClass }) => wordClass === 'ADJ');
    return adjective && /Gender|Number/.test(adjective.feats)
      ? grammar.inflect(adjective.lemma, 'ADJ', agreed)
      : word;
  });
}

const cachedExact = new WeakMap<Grammar, (key: string) => readonly string[] | null>();

/** A term with just these features, if it is of this class and has such a form. */
export function inExactForm(
  grammar: Grammar,
  term: string,
  wordClass: string,
  wanted: string,
): readonly string[] | undefined {
  const find = (key: string): readonly string[] | null => {
    const [own, ownClass, printed] = key.split('\t');
    const [words, feats] = [own.split(' '), parseFeats(printed)];
    const head = headOf(grammar, words, ownClass);
    const fits = (had: Feats): boolean =>
      (had.Polarity === 'Neg') === (feats.Polarity === 'Neg') &&
      Object.entries(had).every(
        ([name, value = '']) =>
          feats[name]?.split(',').some((each) => value.includes(each)) ?? true,
      );
    const [form] = formsFitting(grammar, words[head], ownClass, feats);
    const isExact = tableOf(grammar, words[head], ownClass)?.forms.some(
      (each) => each.form === form && fits(parseFeats(each.feats)),
    );
    return isExact ? withHead(grammar, words, head, form, feats).join(' ').split(' ') : null;
  };
  if (!cachedExact.has(grammar)) cachedExact.set(grammar, remembered(find, 10 * TABLES_REMEMBERED));
  return cachedExact.get(grammar)?.([term, wordClass, wanted].join('\t')) ?? undefined;
}

/** The forms that a term may take where the source has these features, for the n-grams to choose from. */
export function termForms(
  grammar: Grammar,
  term: string,
  wordClass: string,
  source: Feats,
): readonly string[][] {
  if (!cachedForms.has(grammar)) {
    const find = (key: string): string[][] =>
      findTermForms(grammar, ...(JSON.parse(key) as [string, string, Feats]));
    cachedForms.set(grammar, remembered(find, TABLES_REMEMBERED));
  }
  return cachedForms.get(grammar)?.(JSON.stringify([term, wordClass, source])) ?? [];
}

function findTermForms(
  grammar: Grammar,
  term: string,
  wordClass: string,
  source: Feats,
): string[][] {
  const words = term.split(' ');
  const head = headOf(grammar, words, wordClass);
  const { Number, Degree, VerbForm, Mood, Tense, Person, Polarity } = source;
  const past = { VerbForm: 'Part', Tense: 'Past' };
  const finite = {
    VerbForm: 'Fin',
    Mood: Mood ?? 'Ind',
    Tense: Mood === 'Imp' ? undefined : Tense === 'Imp' ? 'Past' : (Tense ?? 'Pres'),
    Polarity,
  };
  const verbs: Feats[] = [
    VerbForm === 'Fin'
      ? { ...finite, Number: Number ?? 'Sing', Person: Person ?? '3' }
      : { VerbForm, Tense },
    { VerbForm: 'Inf' },
    Tense === 'Past' ? past : { ...finite, Tense: 'Pres', Number: 'Sing', Person: '3' },
    { ...finite, Number: 'Plur', Person: '3' },
    VerbForm === 'Part' ? { ...past, Gender: 'Fem' } : { ...finite, Number: 'Sing', Person: '1' },
  ];
  const nominals: Feats[] = [undefined, 'Acc', 'Gen', 'Dat', 'Loc', 'Ins'].map((Case) => ({
    Number: Number ?? 'Sing',
    Case,
  }));
  const adjectives: Feats[] = [
    { Degree },
    ...['Sing', 'Plur'].flatMap((each) =>
      ['Fem', 'Masc', 'Neut'].map((Gender) => ({ Degree, Gender, Number: each })),
    ),
  ];
  const wanted = { VERB: verbs, NOUN: nominals, ADJ: adjectives }[lexicalClass(wordClass)] ?? [];
  const forms = wanted.flatMap((feats) =>
    formsFitting(grammar, words[head], wordClass, feats)
      .filter((form) => !form.includes(' '))
      .slice(0, 2)
      .map((form) => withHead(grammar, words, head, form, feats).join(' ')),
  );
  return [...new Set(forms.length ? forms : [term])].map((form) => form.split(' '));
}
