import { remembered } from '../../../text/remembered';
import type { AffixRule, Affixes } from '../../affixes';
import { formsIn, owner, person } from './rules';
import { endingOf, endsInVowel, suffixAfter, vowelsOf } from './tr-sounds';

/** Between them, they call for every form of a suffix. */
const BASES = [...'aeoö'].flatMap((vowel) => [vowel, `${vowel}l`, `${vowel}t`]);
/** Loans such as saat and alkol take front vowels, and a name's suffix follows its sound. */
const UNPREDICTABLE = /'$|[aouâû](?:l|t|r[fpb]|l[fpb]|k)$/;

/** Before a vowel a noun may change its stem (kitap, kitabım), so a suffix that starts with one follows a `soft noun`. */
function suffix(
  name: string,
  suffixes: string,
  makes: string,
  addedTo: readonly string[],
  feats = '',
  share?: number,
  after = /$/,
): AffixRule[] {
  const all = suffixes.split(' ');
  const written = [...new Set(all.flatMap((each) => BASES.map((base) => suffixAfter(base, each))))];
  const writtenAfter = remembered((ending) => all.map((each) => suffixAfter(ending, each)));
  const mayBeFront = addedTo.includes('noun');
  const fits = (base: string, text: string): boolean =>
    (writtenAfter(endingOf(base)).includes(text) && after.test(base)) ||
    (mayBeFront &&
      UNPREDICTABLE.test(base) &&
      (base.endsWith("'") ||
        ['e', 'ö'].some((vowel) => writtenAfter(vowel + base.slice(-1)).includes(text))));
  return [true, false].map((isSoft) => ({
    name,
    makes,
    feats,
    share,
    fits,
    addedTo: addedTo.map((kind) => (isSoft && kind === 'noun' ? 'soft noun' : kind)),
    forms: written.filter((each) => /^[aeıiuü]/.test(each) === isSoft).map((each) => [each, '']),
  }));
}

const link = (makes: string, addedTo: string, forms = '>', feats = ''): AffixRule => ({
  makes,
  addedTo: [addedTo],
  forms: formsIn(forms),
  feats,
});

export const CAUSATIVE = 'have it done';
const OWNABLE = ['noun', 'plural', 'derived', 'verbal noun', 'participle'];
const DECLINED = ['noun', 'plural', 'derived', 'owned'];
const NOMINAL = [...DECLINED, 'verbal noun'];
/** These put an n before a case. */
const PRONOMINAL = ['his', 'relative', 'compound'];
const PREDICATES = [
  ...DECLINED,
  'his',
  'relative',
  'case',
  'place',
  'listed place',
  'other',
  'tense',
];
const POSITIVE = ['stem', 'able'];
const NEGATIVE = ['negative', 'unable'];
const STEMS = [...POSITIVE, ...NEGATIVE];
const SEVERAL_SYLLABLES = /[aeıioöuü][^aeıioöuü]+[aeıioöuü][lr]?$/;

const inCase = (
  name: string,
  plain: string,
  afterN: string,
  value: string,
  makes = 'case',
  on = NOMINAL,
): AffixRule[] => [
  ...suffix(name, plain, makes, on, `Case=${value}`),
  ...suffix(name, afterN, makes, PRONOMINAL, `Case=${value}`),
];
const finite = (feats: string): string => `Number=Sing|Person=3|VerbForm=Fin|${feats}`;
const tense = (
  name: string,
  suffixes: string,
  feats: string,
  on = STEMS,
  makes = 'tense',
): AffixRule[] => suffix(name, suffixes, makes, on, finite(feats), 1);
const subject = (name: string, long: string, short: string, who: string): AffixRule[] => [
  ...suffix(
    name,
    long,
    'word',
    PREDICATES.filter((kind) => kind !== 'tense'),
    person(who),
    0.005,
  ),
  ...suffix(name, long, 'said', ['tense'], person(who)),
  ...suffix(name, short, 'said', ['short tense'], person(who)),
];
const converb = (name: string, suffixes: string, on = STEMS, feats = ''): AffixRule[] =>
  suffix(name, suffixes, 'word', on, `VerbForm=Conv|${feats}`, 0.5);
const command = (name: string, suffixes: string, feats: string, on = STEMS): AffixRule[] =>
  suffix(name, suffixes, 'word', on, `VerbForm=Fin|${feats}`, 0.5);

// prettier-ignore
const rules: AffixRule[] = [
  link('noun', 'listed noun', '>', 'Number=Sing'),
  link('noun', 'name', "'>"),
  link('soft noun', 'name', "'>"),
  link('compound', 'name', "'>"),
  // The accusative only shows the stem, which is several times as common.
  { ...link('soft noun', 'accusative', '>ı >i >u >ü', 'Case=|Number='), share: 5 },
  link('soft noun', 'undeclined', '> ğ>k b>p c>ç d>t'),
  ...suffix('plural', 'lAr', 'plural', ['noun', 'derived', 'relative', 'verbal noun', 'participle'], 'Number=Plur'),
  ...suffix('my', '(I)m', 'owned', OWNABLE, owner('1 Sing'), 0.1),
  ...suffix('your', '(I)n', 'owned', OWNABLE, owner('2 Sing'), 0.03),
  ...suffix('his, her or its', '(s)I', 'his', OWNABLE, owner('3 Sing')),
  ...suffix('our', '(I)mIz', 'owned', OWNABLE, owner('1 Plur')),
  ...suffix('your (plural or polite)', '(I)nIz', 'owned', OWNABLE, owner('2 Plur')),
  ...suffix('their', 'lArI', 'his', OWNABLE.filter((kind) => kind !== 'plural'), owner('3 Plur'), 0.02),
  ...inCase('as an object', '(y)I', 'nI', 'Acc', 'word'),
  ...inCase('to', '(y)A', 'nA', 'Dat'),
  ...inCase('in or at', 'DA', 'ndA', 'Loc', 'place'),
  // After a verbal noun's -me, -den is nearly always “without”.
  ...inCase('from', 'DAn', 'ndAn', 'Abl', 'case', [...DECLINED, 'participle']),
  ...inCase('of', '(n)In', 'nIn', 'Gen', 'place'),
  ...inCase('with or by', '(y)lA', 'ylA', 'Ins'),
  ...suffix('the one that is', 'ki', 'relative', ['place', 'listed place'], '', 0.1),
  ...suffix('with or from', 'lI', 'derived', ['noun'], '', 0.02),
  ...suffix('in the manner of', 'CA', 'word', ['noun'], '', 0.005),
  ...suffix('without', 'sIz sIzlIk sIzlIğ sIzcA', 'derived', ['noun'], 'Case=Abe', 0.02),

  ...suffix('was', '(y)DI', 'short tense', [...PREDICATES, 'short tense', 'plural tense'], 'Tense=Past', 0.05),
  ...suffix('if', '(y)sA', 'short tense', [...PREDICATES, 'short tense', 'plural tense'], 'Mood=Cnd', 0.02),
  ...suffix('reportedly', '(y)mIş', 'tense', [...PREDICATES, 'plural tense'], 'Evident=Nfh', 0.02),
  ...suffix('while', '(y)ken', 'word', [...PREDICATES, 'plural tense'], 'Number=|Person=|VerbForm=Conv', 0.02),
  ...suffix('stated as a fact', 'DIr', 'stated', [...PREDICATES, 'said'], '', 0.05),
  ...subject('I', '(y)Im', 'm', '1 Sing'),
  ...subject('you', 'sIn', 'n', '2 Sing'),
  ...subject('we', '(y)Iz', 'k', '1 Plur'),
  ...subject('you (plural or polite)', 'sInIz', 'nIz', '2 Plur'),
  ...suffix('they', 'lAr', 'plural tense', ['tense', 'short tense', 'stated', 'case', 'place', 'other'], person('3 Plur')),

  { ...link('stem', 'verb', '>mak >mek'), fits: (verb) => verb.endsWith(suffixAfter(verb.slice(0, -3), 'mAk')) },
  link('stem', 'verb', 'ed>etmek gid>gitmek tad>tatmak güd>gütmek diy>demek yiy>yemek'),
  ...suffix('passive', 'Il nIl', 'stem', ['stem'], 'Voice=Pass', 0.05, /[^l]$/),
  ...suffix('passive', '(I)n', 'stem', ['stem'], 'Voice=Pass', 0.05, /[aeıioöuül]$/),
  ...suffix(CAUSATIVE, 'DIr', 'stem', ['stem'], 'Voice=Cau', 0.005),
  ...suffix(CAUSATIVE, 't', 'stem', ['stem'], 'Voice=Cau', 0.005, SEVERAL_SYLLABLES),
  ...suffix('not', 'mA', 'negative', POSITIVE, 'Polarity=Neg', 0.5),
  ...suffix('cannot', '(y)AmA', 'unable', ['stem'], 'Mood=Pot|Polarity=Neg'),
  ...suffix('can', '(y)Abil', 'able', ['stem'], 'Mood=Pot'),
  ...suffix('just, quickly', '(y)Iver', 'able', ['stem'], '', 0.02),
  ...suffix('may', '(y)Abil', 'able', NEGATIVE),
  ...tense('present', 'Iyor mAktA', 'Aspect=Prog|Tense=Pres'),
  {
    name: 'present', makes: 'tense', addedTo: STEMS, feats: finite('Aspect=Prog|Tense=Pres'), share: 1,
    forms: formsIn('ıyor>a uyor>a iyor>e üyor>e ıyor>ı uyor>u iyor>i üyor>ü'),
    fits: (base, written) => suffixAfter(vowelsOf(base).length > 1 ? base.slice(0, -1) : base, 'Iyor') === written,
  },
  ...suffix('as a rule', 'Ar Ir', 'tense', POSITIVE, finite('Aspect=Hab|Tense=Pres'), 1, /[^aeıioöuü]$/),
  ...suffix('as a rule', 'r', 'tense', POSITIVE, finite('Aspect=Hab|Tense=Pres'), 1, /[aeıioöuü]$/),
  ...tense('as a rule', 'z', 'Aspect=Hab|Tense=Pres', NEGATIVE),
  ...suffix('as a rule, I', 'm', 'word', NEGATIVE, finite(`Tense=Pres|${person('1 Sing')}`), 1),
  ...suffix('as a rule, we', 'yIz', 'word', NEGATIVE, finite(`Tense=Pres|${person('1 Plur')}`), 1),
  ...tense('future', '(y)AcAk (y)AcAğ', 'Tense=Fut'),
  ...tense('past', 'DI', 'Tense=Past', STEMS, 'short tense'),
  ...tense('reported past', 'mIş', 'Evident=Nfh|Tense=Past'),
  ...tense('must', 'mAlI', 'Mood=Nec'),
  ...tense('if', 'sA', 'Mood=Cnd', STEMS, 'short tense'),
  ...command('command', '', `Mood=Imp|${person('2 Sing')}`, ['negative']),
  ...command('polite command', '(y)In (y)InIz', `Mood=Imp|${person('2 Plur')}`),
  ...command('urging', 'sAnA sAnIzA', 'Mood=Imp|Person=2'),
  ...command('let him, her or them', 'sIn sInlAr', 'Mood=Imp|Person=3'),
  ...command('let me', '(y)AyIm', `Mood=Opt|${person('1 Sing')}`),
  ...command('let us', '(y)AlIm', `Mood=Opt|${person('1 Plur')}`),
  ...suffix('infinitive', 'mAk', 'derived', STEMS, 'VerbForm=Inf', 1),
  ...suffix('the act of', 'mA', 'verbal noun', STEMS, 'VerbForm=Vnoun', 0.2),
  ...suffix('the way of', '(y)Iş', 'derived', STEMS, 'VerbForm=Vnoun', 0.02),
  ...suffix('who or which does', '(y)An', 'derived', STEMS, 'Tense=Pres|VerbForm=Part', 0.5),
  ...suffix('that does or did', 'DIk DIğ', 'participle', STEMS, 'Tense=Past|VerbForm=Part', 1),
  ...suffix('that will', '(y)AcAk (y)AcAğ', 'participle', STEMS, 'Tense=Fut|VerbForm=Part', 0.5),
  ...converb('and then', '(y)Ip'),
  ...converb('by doing', '(y)ArAk'),
  ...converb('when', '(y)IncA'),
  ...converb('until', '(y)IncAyA'),
  ...converb('as long as', 'DIkçA'),
  ...converb('without or before doing', 'mAdAn mAksIzIn', ['stem'], 'Polarity=Neg'),
  ...converb('unable to', '(y)AmAdAn', ['stem'], 'Mood=Pot|Polarity=Neg'),
];

const NOUNS = ['NOUN', 'ADJ', 'NUM', 'PROPN', 'PRON', 'DET', 'X'];
/** A short name without its apostrophe, or a short determiner, is more likely the start of something else. */
const isUsable = (lemma: string, wordClass: string): boolean =>
  lemma.length > (wordClass === 'PROPN' ? 4 : wordClass === 'DET' ? 2 : 0);

export const affixes: Affixes = {
  whole: [
    'word',
    'said',
    'stated',
    'plural',
    'owned',
    'his',
    'case',
    'place',
    'relative',
    'derived',
    'verbal noun',
    'tense',
    'short tense',
    'plural tense',
  ],
  rules,
  // Only a name takes an apostrophe, and a suffix's k is ğ just before a vowel.
  isUsual(base, written, { wordClass, affixes }) {
    if (written === "'") return wordClass === 'PROPN';
    if (!affixes?.length || !written) return true;
    return !base.endsWith(endsInVowel(written[0]) ? 'k' : 'ğ');
  },
  ends: {
    verb: { wordClasses: ['VERB'] },
    name: { wordClasses: ['PROPN', 'NOUN'] },
    'listed noun': {
      wordClasses: NOUNS,
      // A pronoun with a table is irregular.
      takes: ({ lemma, wordClass, feats }) =>
        feats
          ? wordClass === 'NOUN' && feats === 'Case=Nom|Number=Sing'
          : isUsable(lemma, wordClass),
    },
    undeclined: {
      wordClasses: NOUNS,
      takes: ({ lemma, wordClass, feats }) => !feats && isUsable(lemma, wordClass),
    },
    accusative: {
      wordClasses: ['NOUN'],
      isInflected: true,
      takes: ({ lemma, feats }) =>
        feats === 'Case=Acc|Number=Sing' && (!endsInVowel(lemma) || lemma === 'su'),
    },
    compound: {
      wordClasses: ['NOUN', 'PRON', 'X'],
      takes: ({ lemma }, base) =>
        base.length === lemma.length && /^.{4,}[ıiuü]$|^(kendi|biri)$/.test(lemma),
    },
    'listed place': {
      wordClasses: ['PRON'],
      isInflected: true,
      takes: ({ feats }) => /Case=(Loc|Gen)/.test(feats),
    },
    other: {
      wordClasses: ['ADV', 'ADP', 'PART', 'PRON'],
      takes: ({ lemma }) => !/^(d[ae]|ki|ya)$/.test(lemma),
    },
  },
};
