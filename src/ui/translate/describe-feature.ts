// prettier-ignore
const CLASS_NAMES: Readonly<Record<string, string>> = {
  NOUN: 'a noun', PROPN: 'a name', VERB: 'a verb', AUX: 'an auxiliary', ADJ: 'an adjective', ADV: 'an adverb',
  ADP: 'a preposition', DET: 'a determiner', PRON: 'a pronoun', NUM: 'a number', PART: 'a particle',
  CCONJ: 'a conjunction', SCONJ: 'a conjunction', PUNCT: 'punctuation', '': 'the sentence’s edge',
};

const kind = (name: string): string =>
  name.startsWith('-') ? `a word in ${name}` : (CLASS_NAMES[name] ?? 'another kind of word');
const kinds = (names: string): string => names.split(' ').map(kind).join(' and ');

const DESCRIPTIONS: Readonly<Record<string, (value: string) => string>> = {
  before: (value) => (value ? `after “${value}”` : 'first in the sentence'),
  after: (value) => (value ? `before “${value}”` : 'last in the sentence'),
  before2: (value) => (value ? `“${value}” two words back` : 'near the start'),
  after2: (value) => (value ? `“${value}” two words on` : 'near the end'),
  'lemma-before': (value) => (value ? `after “${value}…”` : 'first in the sentence'),
  'lemma-after': (value) => (value ? `before “${value}…”` : 'last in the sentence'),
  class: (value) => `used as ${kind(value)}`,
  'class-before': (value) => `after ${kind(value)}`,
  'class-after': (value) => `before ${kind(value)}`,
  'classes-before': (value) => `after ${kinds(value)}`,
  'classes-after': (value) => `before ${kinds(value)}`,
  head: (value) => (value ? `with the noun “${value}”` : 'no noun follows'),
  'head-lemma': (value) => (value ? `with a form of “${value}”` : 'no noun follows'),
  verb: (value) => (value ? `after the verb “${value}”` : 'no verb before it'),
  noun: (value) => (value ? `after the noun “${value}”` : 'no noun before it'),
  opener: (value) => (value ? `in a phrase after “${value}”` : 'in the opening phrase'),
  phrase: (value) => {
    const [opener, number] = value.split(' ');
    return `in a ${number} phrase after ${kind(opener)}`;
  },
};

/** A tree's features are for linguists, and stand as they are. */
export function describeFeature(feature: string): string {
  const [, name = '', value = ''] = /^(.*?)=(.*)$/.exec(feature) ?? [];
  return Object.hasOwn(DESCRIPTIONS, name)
    ? DESCRIPTIONS[name](value)
    : `${name} = ${value || 'none'}`;
}
