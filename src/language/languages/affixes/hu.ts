/** What paradigms leave out: the endings after a possessive, a comparative, a participle or -hat. */
import type { AffixRule, Affixes } from '../../affixes';
import { formsIn, listed, person, rule } from './rules';

const DERIVED = ['derived', 'comparative', 'superlative', 'participle'];
const DECLINED = [...DERIVED, 'possessed', 'plural', 'belonging', 'undeclined'];

/** A last a or e grows long before them. */
const lengthening = (suffixes: string): string => suffixes.replace(/\S+/g, '$& á$&>a é$&>e');
/** Their v doubles a consonant. */
const doubling = (vowels: string): string =>
  vowels.replace(
    /\S+/g,
    (rest) =>
      `${lengthening(`v${rest}`)} bb${rest}>bb tt${rest}>tt ${[...'mdkt'].map((last) => `${last}${last}${rest}>${last}`).join(' ')}`,
  );
const inCase = (name: string, value: string, forms: string): AffixRule =>
  rule(name, forms, 'word', DECLINED, `Case=${value}`);

const PERSONS = ['I', 'you', 'he, she or it', 'we', 'you (plural)', 'they'];
/** By person, with and without a definite object. */
// prettier-ignore
const AFTER_HAT: Readonly<Record<string, string>> = {
  present: 'tok,tom,tlak tsz,tod tja,ti tunk,tjuk ttok,tjátok,titek tnak,tják,tik',
  past: 'ttam,ttalak ttál,ttad tott,tta ttunk,ttuk ttatok,ttátok ttak,tták',
  conditional: 'tnék,tnám,tnálak tnál,tnád tna,tná tnánk tnátok tnának,tnák',
  subjunctive: 'ssak,ssam,ssalak ss,ssál,ssad sson,ssa ssunk,ssuk ssatok,ssátok ssanak,ssák',
};
const fronted = (text: string): string =>
  text.replace(/[aáou]/g, (vowel) => 'eéeü'['aáou'.indexOf(vowel)]);
const potential = Object.entries(AFTER_HAT).flatMap(([tense, persons]) => [
  rule(tense, '', `can, ${tense}`, ['potential'], tense === 'past' ? 'Tense=Past' : '', 1),
  ...persons.split(' ').map((endings, i) => {
    const forms = endings
      .split(',')
      .map((ending) => `ha${ending}>hat`)
      .join(' ');
    return rule(
      PERSONS[i],
      `${forms} ${fronted(forms)}`,
      'word',
      [`can, ${tense}`],
      person(`${(i % 3) + 1} ${i < 3 ? 'Sing' : 'Plur'}`),
    );
  }),
]);

const rules: AffixRule[] = [
  inCase('as an object', 'Acc', `${lengthening('t')} at et ot öt`),
  inCase('to or for', 'Dat', lengthening('nak nek')),
  inCase('with', 'Ins', doubling('al el')),
  inCase('becoming', 'Tra', doubling('á é')),
  inCase('for', 'Cau', lengthening('ért')),
  inCase('as far as', 'Ter', lengthening('ig')),
  inCase('in', 'Ine', lengthening('ban ben')),
  inCase('out of', 'Ela', lengthening('ból ből')),
  inCase('into', 'Ill', lengthening('ba be')),
  inCase('on', 'Sup', `${lengthening('n')} on en ön`),
  inCase('off or about', 'Del', lengthening('ról ről')),
  inCase('onto', 'Sbl', lengthening('ra re')),
  inCase('at', 'Ade', lengthening('nál nél')),
  inCase('from', 'Abl', lengthening('tól től')),
  inCase('towards', 'All', lengthening('hoz hez höz')),
  inCase('as', 'Ess', `ként ${lengthening('ul ül')}`),
  rule('as, or in a language', lengthening('ul ül'), 'word', ['noun'], '', 0.01),
  rule('at the time of', 'kor', 'word', ['noun', 'possessed'], 'Case=Tem', 0.01),
  rule('each', `${lengthening('nként')} onként enként önként anként`, 'word', ['noun'], '', 0.01),
  rule(
    'plural',
    `${lengthening('k')} ak ek ok ök`,
    'plural',
    [...DERIVED, 'undeclined'],
    'Number=Plur',
  ),
  rule(
    'that of',
    lengthening('é éi'),
    'belonging',
    ['noun', 'possessed', 'listed plural'],
    '',
    0.002,
  ),
  rule('of or from', 'i beli', 'derived', ['noun'], '', 0.005),
  rule('as an adverb', 'n>k', 'word', ['plural adjective'], 'Case=|Number=', 2),
  rule('as an adverb', 'an en lag leg', 'word', DERIVED, '', 0.1),
  rule('as an adverb', 'lag leg', 'word', ['adjective'], '', 0.05),
  rule('the one that is', 'ik', 'derived', ['comparative', 'superlative']),
  {
    name: 'most',
    makes: 'superlative',
    addedTo: ['comparative'],
    isPrefix: true,
    forms: formsIn('leg legesleg'),
    feats: 'Degree=Sup',
    share: 0.5,
  },
  ...potential,
];

export const affixes: Affixes = {
  whole: ['word', 'plural', 'belonging', 'derived', 'superlative'],
  rules,
  ends: {
    noun: { wordClasses: ['NOUN', 'PROPN', 'NUM', 'ADJ'] },
    adjective: { wordClasses: ['ADJ'] },
    undeclined: listed('NOUN PROPN ADJ', /^$/),
    possessed: listed('NOUN', /psor/),
    'listed plural': listed('NOUN', /^Case=Nom\|Number=Plur$/),
    'plural adjective': listed('ADJ', /^Case=Nom\|Number=Plur$/),
    comparative: listed('ADJ NUM', /Degree=Cmp/),
    participle: listed('VERB', /VerbForm=Part/),
    potential: listed('VERB', /Mood=Pot/),
  },
};
