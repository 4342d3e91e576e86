/** Says in plain words which form a word is: “1st person plural, past”. */
import { parseFeats, type Feats } from './feats';
import type { Reading } from './reading';

// prettier-ignore
const NAMES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Person: { 1: '1st person', 2: '2nd person', 3: '3rd person' },
  Number: { Sing: 'singular', Dual: 'dual', Plur: 'plural', Count: 'count form' },
  Gender: { Masc: 'masculine', Fem: 'feminine', Neut: 'neuter', Com: 'common' },
  Definite: { Def: 'definite', 2: '“you” as object' },
  Case: {
    Nom: 'nominative', Gen: 'genitive', Dat: 'dative', Acc: 'accusative', Voc: 'vocative', Loc: 'locative', Ins: 'instrumental',
    Par: 'partitive', Ess: 'essive', Tra: 'translative', Ine: 'inessive', Ela: 'elative', Ill: 'illative', Ade: 'adessive', Abl: 'ablative',
    All: 'allative', Abe: 'abessive', Com: 'comitative', Sup: 'superessive', Sbl: 'sublative', Del: 'delative', Ter: 'terminative', Cau: 'causal',
  },
  Voice: { Pass: 'passive', Cau: 'causative' },
  Aspect: { Perf: 'perfective', Prog: 'continuous', Hab: 'habitual' },
  Evident: { Nfh: 'reported' },
  Connegative: { Yes: 'after a negation' },
  'Person[psor]': { 1: '1st person', 2: '2nd person', 3: '3rd person' },
  'Number[psor]': { Sing: 'singular possessive', Plur: 'plural possessive' },
  Polite: { Infm: 'plain', Form: 'polite' },
  Variant: { Short: 'short' },
  Tense: { Pres: 'present', Past: 'past', Imp: 'imperfect', Pqp: 'pluperfect', Fut: 'future' },
  Mood: { Sub: 'subjunctive', Cnd: 'conditional', Imp: 'imperative', Pot: 'potential', Jus: 'jussive' },
  VerbForm: { Inf: 'infinitive', Ger: 'gerund', Part: 'participle', Conv: 'adverbial participle', Sup: 'supine', Vnoun: 'verbal noun' },
  Degree: { Cmp: 'comparative', Sup: 'superlative', Abs: 'superlative' },
  Polarity: { Neg: 'negative' },
};

/** Such as “present subjunctive”, for the features Tense and Mood. */
export function nameOfFeats(feats: Feats, names: readonly string[]): string {
  return names
    .map((name) =>
      (feats[name]?.split(',') ?? []).flatMap((value) => NAMES[name][value] ?? []).join(' or '),
    )
    .filter(Boolean)
    .join(' ');
}

const WHEN = ['Polarity', 'Degree', 'Voice', 'Evident', 'Tense', 'Mood', 'VerbForm', 'Connegative'];
/** Named only for a noun: in “our”, it is the word's meaning and not its form. */
export const OWNER = ['Person[psor]', 'Number[psor]'];

/** With more values than this, a feature says nothing that helps. */
const MOST_VALUES = 3;

/** “nominative, genitive or accusative” */
const either = (names: readonly string[]): string =>
  [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' or ');

function valuesOf(all: readonly Feats[], name: string): string {
  const known = Object.entries(NAMES[name]);
  const names = known.flatMap(([value, said]) =>
    all.some((feats) => feats[name] === value) ? said : [],
  );
  const isOpen =
    all.some((feats) => !feats[name]) || (names.length > 1 && names.length === known.length);
  return isOpen || names.length > MOST_VALUES ? '' : either(names).replaceAll(' person or', ' or');
}

/** For the readings of one lemma. Those that differ only in case, person or gender are told together. */
export function describeForm(readings: readonly Pick<Reading, 'wordClass' | 'feats'>[]): string {
  const groups = new Map<string, { isNoun: boolean; all: Feats[] }>();
  for (const { wordClass, feats: text } of readings) {
    // What grammars of Czech call an active participle is its past tense.
    const feats = parseFeats(text.replace('VerbForm=Part|Voice=Act', ''));
    const key = [
      wordClass,
      wordClass === 'ADJ' || feats.Number,
      feats.Tense,
      feats.Mood,
      feats.VerbForm,
      feats.Degree,
      feats.Polarity,
      feats.Voice,
      feats.Definite,
      feats.Connegative,
      wordClass === 'NOUN' && feats['Number[psor]'],
    ].join();
    const isNoun = wordClass === 'NOUN' || wordClass === 'PROPN';
    groups.set(key, { isNoun, all: [...(groups.get(key)?.all ?? []), feats] });
  }
  const said = (all: readonly Feats[], names: readonly string[]): string =>
    names
      .map((name) => valuesOf(all, name))
      .filter(Boolean)
      .join(' ');
  const described = [...groups.values()].map(({ isNoun, all }) => ({
    who: said(all, ['Definite', 'Case', 'Person', ...(isNoun ? [] : ['Gender']), 'Number']),
    when: said(all, [...WHEN, ...(isNoun ? OWNER : [])]),
  }));
  const has = (who: string, when: string): boolean =>
    described.some((each) => each.who === who && each.when === when);
  const byWho = new Map<string, Set<string>>();
  for (const { who, when } of described) {
    const isAnyone = when && (has('', when) || (has('singular', when) && has('plural', when)));
    const key = isAnyone ? '' : who;
    byWho.set(key, (byWho.get(key) ?? new Set<string>()).add(when));
  }
  return Array.from(byWho, ([who, whens]) =>
    (whens.has('') ? [...whens] : [either([...whens])]).map((when) =>
      [who, when].filter(Boolean).join(', '),
    ),
  )
    .flat()
    .filter(Boolean)
    .slice(0, MOST_VALUES)
    .join('; or ');
}

/** Lemmas of which a word is the same form. */
export interface FormNote {
  /** Empty if nothing is known but that it is a form. */
  readonly form: string;
  readonly lemmas: readonly string[];
  /** “also” for a word that is a dictionary form itself, and “probably” for one that the lexicon lacks. */
  readonly hedge?: 'also' | 'probably';
}

export function notesOnForm(readings: readonly Reading[]): FormNote[] {
  const notes = new Map<string, string[]>();
  for (const lemma of new Set(readings.map((reading) => reading.lemma))) {
    const own = readings.filter((reading) => reading.lemma === lemma);
    const chain = own[0].affixes?.join(' + ');
    const form = chain ? `a form (${chain})` : describeForm(own.filter(({ affixes }) => !affixes));
    notes.set(form, [...(notes.get(form) ?? []), lemma]);
  }
  const isGuess = readings.every((reading) => reading.isGuess);
  return Array.from(notes, ([form, lemmas]) => ({
    form,
    lemmas,
    ...(isGuess && { hedge: 'probably' }),
  }));
}

/** What stands before the lemmas: “plural of”, “1st person plural, past, of”. */
export const formOf = (form: string, hedge?: FormNote['hedge']): string =>
  `${hedge ? `${hedge} ` : ''}${form || 'a form'}${/[,;]/.test(form) && !form.endsWith(')') ? ',' : ''} of`;
