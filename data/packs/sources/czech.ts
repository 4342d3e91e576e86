/** Gives each word of the spelling dictionary the model whose forms exist. */
import { join as joinPath } from 'node:path';
import type { FormTable } from '../../../src/language/language';
import {
  ADJECTIVE_CELLS,
  adjectiveForms,
  comparativesOf,
  NOUN_CELLS,
  nounModels,
  PARTICIPLE_ENDINGS,
  REQUIRED_VERB_CELLS,
  SHORT_CELLS,
  verbModels,
  type Model,
} from './czech-models';
import { join } from './czech-sounds';
import { axes, grid, PERSONS, type Form } from './grid';
import { readHunspell, type Headword } from './hunspell';

/** Words that follow no model: class, features, and the singular's and plural's seven cases. */
const IRREGULAR_NOUNS = [
  'Animacy=Anim|Gender=Masc člověk člověka člověku/člověkovi člověka člověče člověku/člověkovi člověkem lidé/lidi lidí lidem lidi lidé/lidi lidech lidmi',
  'Animacy=Anim|Gender=Masc přítel přítele příteli přítele příteli příteli přítelem přátelé přátel přátelům přátele přátelé přátelích přáteli',
  'Animacy=Anim|Gender=Masc kůň koně koni koně koni koni koněm koně koní/koňů koním koně koně koních koňmi',
  'Animacy=Inan|Gender=Masc den dne dni/dnu den dne dni/dnu/dne dnem dny/dni dnů/dní dnům dny/dni dny dnech dny',
  'Animacy=Inan|Gender=Masc týden týdne týdnu týden týdne týdnu týdnem týdny týdnů týdnům týdny týdny týdnech týdny',
  'Animacy=Inan|Gender=Masc rok roku/roka roku rok roku roce/roku rokem roky/léta let/roků rokům/letům roky/léta roky letech/rocích lety/roky',
  'Animacy=Inan|Gender=Masc déšť deště dešti déšť dešti dešti deštěm deště dešťů dešťům deště deště deštích dešti',
  'Animacy=Inan|Gender=Masc peníze - - - - - - peníze peněz penězům peníze peníze penězích penězi',
  'Gender=Neut dítě dítěte dítěti dítě dítě dítěti dítětem děti dětí dětem děti děti dětech dětmi',
  'Gender=Neut oko oka oku oko oko oku okem oči očí očím oči oči očích očima',
  'Gender=Neut ucho ucha uchu ucho ucho uchu uchem uši uší uším uši uši uších ušima',
  'Gender=Fem ruka ruky ruce ruku ruko ruce rukou ruce rukou rukám ruce ruce rukou/rukách rukama',
  'Gender=Fem noha nohy noze nohu noho noze nohou nohy nohou/noh nohám nohy nohy nohou/nohách nohama',
  'Gender=Fem dcera dcery dceři dceru dcero dceři dcerou dcery dcer dcerám dcery dcery dcerách dcerami',
  'Gender=Fem paní paní paní paní paní paní paní paní paní paním paní paní paních paními',
  'Gender=Fem dveře - - - - - - dveře dveří dveřím dveře dveře dveřích dveřmi',
].map((row) => row.split(' '));

const PRONOUNS = [
  'Number=Sing|Person=1|PronType=Prs já mě/mne mi/mně mě/mne mně mnou',
  'Number=Sing|Person=2|PronType=Prs ty tě/tebe ti/tobě tě/tebe tobě tebou',
  'Animacy=Anim|PronType=Int,Rel kdo koho komu koho kom kým',
  'Animacy=Anim|PronType=Ind někdo někoho někomu někoho někom někým',
  'Animacy=Anim|PronType=Neg nikdo nikoho nikomu nikoho nikom nikým',
  'Animacy=Inan|PronType=Ind něco něčeho něčemu něco něčem něčím',
  'Animacy=Inan|PronType=Neg nic ničeho ničemu nic ničem ničím',
].map((row) => row.split(' '));

/** Each is declined as an adjective. */
const DETERMINERS = {
  můj: 'mý',
  tvůj: 'tvý',
  svůj: 'svý',
  který: 'který',
  jaký: 'jaký',
  nějaký: 'nějaký',
  takový: 'takový',
  každý: 'každý',
  žádný: 'žádný',
  některý: 'některý',
};

const SINGULAR_CELLS = NOUN_CELLS.length / 2;

type Exists = (form: string) => boolean;

/** A form that the headword's own suffixes give tells far more than one that merely exists. */
function fit(
  { forms, wordClass }: Model,
  own: Headword,
  exists: Exists,
): { forms: string[]; score: number } | undefined {
  const found = forms.map((choices) => {
    const given = choices.filter((form) => own.forms.has(form));
    // The dictionary lacks the everyday first person: žiju, beside žiji.
    const spoken =
      wordClass === 'VERB'
        ? choices.filter((form) => form.endsWith('ju') && exists(`${form.slice(0, -1)}i`))
        : [];
    return [...new Set([...(given.length ? given : choices.filter(exists)), ...spoken])];
  });
  const missing = found
    .slice(0, wordClass === 'VERB' ? REQUIRED_VERB_CELLS : undefined)
    .filter((cell, i) => cell.length === 0 && forms[i].length > 0);
  // A noun for a stuff may have no plural: zelí.
  const isMass =
    wordClass === 'NOUN' &&
    own.forms.size > 1 &&
    missing.length > 1 &&
    found.slice(0, SINGULAR_CELLS).every((cell) => cell.some((form) => own.forms.has(form)));
  if (isMass)
    return { forms: found.slice(0, SINGULAR_CELLS).map((cell) => cell.join('/')), score: 0 };
  if (missing.length > (own.forms.size > 3 ? 1 : 0)) return undefined;
  const distinct = [...new Set(found.flat())];
  const given = distinct.filter((form) => own.forms.has(form)).length;
  const score =
    3 * given + (own.forms.size > 3 ? -0.5 : 1) * (distinct.length - given) - 4 * missing.length;
  return { forms: found.map((cell) => cell.join('/') || '-'), score };
}

const negated = (forms: readonly Form[]): Form[] =>
  forms.map(({ form, feats }) => ({
    form: form === 'je' ? 'není' : `ne${form}`,
    feats: feats.replace('Polarity=Pos', 'Polarity=Neg'),
  }));

/** A word may be a noun and a verb (růst), or two irregular verbs (stát). */
function tablesOf(own: Headword, models: readonly Model[], exists: Exists): FormTable[] {
  const fitting = models
    .flatMap((model) => {
      const fitted = fit(model, own, exists);
      return fitted ? { model, ...fitted } : [];
    })
    .sort((a, b) => b.score - a.score);
  const irregular = fitting.filter(
    ({ model, forms }) => model.isIrregular && !forms.slice(0, REQUIRED_VERB_CELLS).includes('-'),
  );
  return (irregular.length ? irregular : fitting.slice(0, 1)).map((best) =>
    tableOf(own.word, best),
  );
}

function tableOf(lemma: string, best: { model: Model; forms: string[] }): FormTable {
  const { wordClass, cells, shared } = best.model;
  if (wordClass === 'NOUN')
    return {
      lemma,
      wordClass: lemma === lemma.toLowerCase() ? wordClass : 'PROPN',
      forms: grid(cells, best.forms, shared),
    };
  const future =
    {
      být: 'budu budeš bude budeme budete budou',
      jít: 'půjdu půjdeš půjde půjdeme půjdete půjdou',
      jet: 'pojedu pojedeš pojede pojedeme pojedete pojedou',
    }[lemma] ?? [];
  const forms = [
    ...grid(cells, best.forms, 'Polarity=Pos'),
    ...grid(PERSONS, future, 'Mood=Ind|Polarity=Pos|Tense=Fut|VerbForm=Fin'),
  ];
  return { lemma, wordClass, forms: [...forms, ...negated(forms)] };
}

function* adjectiveTables(lemma: string, exists: Exists): Iterable<FormTable> {
  const degree = (word: string, name: string): Form[] =>
    grid(ADJECTIVE_CELLS, adjectiveForms(word), `Degree=${name}|Polarity=Pos`);
  const comparative = comparativesOf(lemma).find(exists);
  const short = lemma.replace(/aný$/, 'án').replace(/ý$/, '');
  const positive = [
    ...degree(lemma, 'Pos'),
    ...(/[nt]ý$/.test(lemma) &&
    exists(`${short}i`) &&
    exists(`${short}o`) &&
    /(án|[eě]n|t)$/.test(short)
      ? grid(
          SHORT_CELLS,
          PARTICIPLE_ENDINGS.map((ending) => short + ending),
          'Degree=Pos|Polarity=Pos|Variant=Short|VerbForm=Part|Voice=Pass',
        )
      : []),
  ];
  const compared = comparative
    ? [...degree(comparative, 'Cmp'), ...degree(`nej${comparative}`, 'Sup')]
    : [];
  yield {
    lemma,
    wordClass: 'ADJ',
    forms: [...positive, ...compared, ...(exists(`ne${lemma}`) ? negated(positive) : [])],
  };

  const stem = lemma.slice(0, -1);
  const adverb = /[cs]k$/.test(stem) ? `${stem}y` : join(stem, "'e");
  if (!exists(adverb) || /[cš]í$/.test(lemma)) return;
  const more = comparative?.endsWith('jší') ? comparative.replace(/ší$/, 'i') : undefined;
  const forms = grid(
    axes('Degree=Pos,Cmp,Sup'),
    [adverb, more, more && `nej${more}`],
    'Polarity=Pos',
  );
  yield {
    lemma: adverb,
    wordClass: 'ADV',
    forms: [...forms, ...(exists(`ne${adverb}`) ? negated(forms.slice(0, 1)) : [])],
  };
}

export function* czechTables(debian: string, isWord: Exists): Iterable<FormTable> {
  const headwords = readHunspell(joinPath(debian, 'usr/share/hunspell/cs_CZ')).filter(({ word }) =>
    /^\p{L}\p{Ll}+$/u.test(word),
  );
  const spelled = new Set<string>();
  for (const { forms, prefixes } of headwords)
    for (const form of forms)
      for (const prefix of ['', ...prefixes.filter((each) => each === 'ne')])
        spelled.add(prefix + form);
  const exists: Exists = (form) => spelled.has(form);
  // Its nouns in -ost hang on their adjectives.
  const listed = new Set(headwords.map(({ word }) => word));
  for (const word of spelled)
    if (word.endsWith('ost') && !listed.has(word) && isWord(word))
      headwords.push({ word, forms: new Set([word]), prefixes: [], note: '' });

  const taken = new Set(Object.values(DETERMINERS));
  for (const [shared, lemma, ...forms] of IRREGULAR_NOUNS) {
    taken.add(lemma);
    yield {
      lemma,
      wordClass: 'NOUN',
      forms: grid(NOUN_CELLS, [forms[0] === '-' ? '-' : lemma, ...forms], shared),
    };
  }
  for (const [shared, ...forms] of PRONOUNS)
    yield {
      lemma: forms[0],
      wordClass: 'PRON',
      forms: grid(axes('Case=Nom,Gen,Dat,Acc,Loc,Ins'), forms, shared),
    };
  for (const [lemma, model] of Object.entries(DETERMINERS)) {
    const forms = adjectiveForms(model).map((form) => (form === model ? lemma : form));
    yield {
      lemma,
      wordClass: 'DET',
      forms: grid(ADJECTIVE_CELLS, forms, lemma === model ? '' : 'Poss=Yes|PronType=Prs'),
    };
  }

  // The dictionary lists negatives, comparatives and many forms as words of their own, after their lemmas are.
  const covered = new Set<string>();
  const order = ({ word, forms }: Headword): number =>
    (forms.size > 3 ? 0 : 100) +
    (/(ší|čí)$/.test(word) ? 50 : 0) +
    (word.startsWith('ne') ? 25 : 0);
  for (const own of headwords.sort((a, b) => order(a) - order(b))) {
    const { word } = own;
    const isName = word !== word.toLowerCase();
    if (taken.has(word) || (isName && !isWord(word.toLowerCase()))) continue;
    const isNoun = word.endsWith('í') && own.forms.size > 1 && !own.forms.has(`${word}ho`);
    const isForm = order(own) > 0 && covered.has(word) && !(isNoun && !word.startsWith('ne'));
    const isAdjective = /[ýí]$/.test(word) && !isName && own.forms.has(adjectiveForms(word)[1]);
    const verbs =
      isName || (isForm && word.startsWith('ne')) ? [] : tablesOf(own, verbModels(word), exists);
    const mayBeNoun = !isForm && (verbs.length === 0 || own.forms.has(`${word}em`));
    const tables = isAdjective
      ? isForm
        ? []
        : [...adjectiveTables(word, exists)]
      : [...verbs, ...(mayBeNoun ? tablesOf(own, nounModels(word), exists) : [])];
    for (const table of tables) for (const { form } of table.forms) covered.add(form);
    yield* tables;
  }
}
