/** Conjunctions, prepositions, the article and pronouns are written as one with the word that they lean on. */
import type { AffixRule, Affixes, ChainEnd } from '../../affixes';

const prefix = (
  name: string,
  start: string,
  makes: string,
  addedTo: string,
  share = 0.1,
): AffixRule => ({
  name,
  makes,
  addedTo: addedTo.split(' '),
  isPrefix: true,
  forms: start.split(' ').map((form) => [form.split('<')[0], form.split('<')[1] ?? '']),
  share,
});

/** As an owner, and as an object. */
const PRONOUNS = [
  ['ي', 'my', 'me'],
  ['ك', 'your', 'you'],
  ['ه', 'his', 'him'],
  ['ها', 'her', 'her'],
  ['نا', 'our', 'us'],
  ['كما', 'your (two)', 'you two'],
  ['هما', 'their (two)', 'them both'],
  ['كم', 'your (plural)', 'you (plural)'],
  ['كن', 'your (feminine plural)', 'you (feminine plural)'],
  ['هم', 'their', 'them'],
  ['هن', 'their (feminine)', 'them (feminine)'],
];

/** `joints` are how a word may end before a pronoun, and how it ends alone. */
const pronoun = (
  name: string,
  ending: string,
  makes: string,
  host: string,
  joints: string,
): AffixRule => ({
  name: `“${name}”`,
  makes,
  addedTo: [host],
  forms: ['<', ...joints.split(' ')].map((joint) => [
    joint.split('<')[0] + ending,
    joint.split('<')[1],
  ]),
  fits: (base, written) => written !== ending || !/[ةى]$/.test(base),
  share: 0.05,
});

const pronouns = PRONOUNS.flatMap(([ending, owner, object]) => {
  const afterVerb = ending === 'ي' ? 'ني' : ending;
  const verbJoints = 'ا<ى و<وا تمو<تم ؤ<أ';
  return [
    pronoun(owner, ending, 'owned', 'noun', 'ت<ة ا<ى ئ<ء ؤ<ء'),
    pronoun(owner, ending, 'owned', 'counted', 'و<ون ي<ين ا<ان'),
    pronoun(object, afterVerb, 'verbWithObject', 'verb', verbJoints),
    pronoun(object, afterVerb, 'presentWithObject', 'present', verbJoints),
    pronoun(object, ending, 'closed', 'preposition', 'ي<ى'),
  ];
});

const NOT = 'Polarity=Neg';
const NOMINAL = 'nominal definite owned';
const ANY = `${NOMINAL} name governed verb verbWithObject future closed particle`;

const rules: AffixRule[] = [
  prefix('“and”', 'و', 'word', ANY),
  prefix('“so”', 'ف', 'word', ANY, 0.02),
  prefix('“with, in”', 'ب', 'governed', `${NOMINAL} name pointer`),
  prefix('“like”', 'ك', 'governed', `${NOMINAL} name pointer`, 0.01),
  prefix('“to, for”', 'ل', 'governed', 'nominal owned name pointer', 0.05),
  prefix('“to, for”', 'لل<ال لل<الل', 'governed', 'definite name'),
  prefix('“the”', 'ال', 'definite', 'nominal', 0.5),
  prefix('“will”', 'س', 'future', 'present presentWithObject'),
  prefix('“in order to”', 'ل', 'future', 'present presentWithObject', 0.05),
  // Writers often run these into the next word. A short word after لا is a coincidence: لازم, لاعبة.
  {
    ...prefix('“not”', 'لا غير', 'nominal', 'plain', 0.01),
    feats: NOT,
    fits: (base) => /^...+(?<!^..ة)$/.test(base),
  },
  { ...prefix('“not”', 'لا', 'verb', 'present presentWithObject', 0.01), feats: NOT },
  ...pronouns,
  { ...pronoun('me', 'ني', 'closed', 'preposition', 'ني<ن'), share: 0.02 },
  {
    name: 'accusative',
    makes: 'accusative',
    addedTo: ['nominal'],
    forms: [['ا', '']],
    fits: (base) => !/[ةىا]$/.test(base),
    feats: 'Case=Acc',
    share: 0.1,
  },
  prefix('“and”', 'و', 'word', 'accusative'),
];

const end = (classes: string, feats = /^/, shortest = 2): ChainEnd => ({
  wordClasses: classes.split(' '),
  // A shorter word is found inside too many others.
  takes: (reading, base) => base.length >= shortest && feats.test(reading.feats),
  isInflected: true,
});

export const affixes: Affixes = {
  whole: `word accusative ${ANY}`.split(' '),
  rules,
  ends: {
    nominal: end('NOUN ADJ NUM'),
    noun: end('NOUN'),
    counted: end('NOUN', /Number=(Dual|Plur)/),
    plain: end('NOUN ADJ', /Number=Sing/),
    name: end('PROPN', /^/, 3),
    verb: end('VERB'),
    present: end('VERB', /Tense=Pres|Mood=(Sub|Jus)/),
    preposition: { wordClasses: ['ADP', 'CCONJ'] },
    pointer: end('PRON DET'),
    particle: end('ADP CCONJ PART PRON DET ADV INTJ'),
  },
};
