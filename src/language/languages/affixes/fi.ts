/** What paradigms leave out: clitics, possessives, and the cases of participles and comparatives. */
import type { AffixRule, Affixes } from '../../affixes';
import { listed, owner, rule as plainRule } from './rules';

const fronted = (text: string): string =>
  text.replace(/[aou]/g, (vowel) => 'äöy'['aou'.indexOf(vowel)]);

/** `forms` has back vowels, and stands for their front ones too. */
const rule: typeof plainRule = (name, forms, ...rest) =>
  plainRule(name, `${forms} ${fronted(forms)}`, ...rest);

const WORDS = [
  'listed',
  'open case',
  'n case',
  'translative',
  'declined',
  'owned',
  'negative participle',
];
const DERIVED = ['derived', 'negative participle'];
const [WEAK, STRONG] = [
  ['weak', 'weak plural'],
  ['strong', 'strong plural'],
];

/** A possessive follows a case's last vowel, and the nominative takes the essive's stem: käsi, kätenä, käteni. */
const possessive = (name: string, suffix: string, feats: string): AffixRule[] => [
  rule(name, suffix, 'owned', ['open case', 'listed open case', 'strong', 'postposition'], feats),
  rule(name, `${suffix}>n`, 'owned', ['n case', 'listed n case', 'postposition'], feats),
  rule(name, `kse${suffix}>ksi`, 'owned', ['translative', 'listed translative'], feats),
  rule(name, `${suffix}>na ${suffix}>nä`, 'owned', ['essive'], `Case=|Number=|${feats}`, 2),
];

// prettier-ignore
const rules: AffixRule[] = [
  rule('too, even', 'kin', 'stressed', WORDS, '', 0.02),
  rule('either, even', 'kaan', 'stressed', WORDS, '', 0.01),
  rule('question', 'ko kos', 'question', [...WORDS, 'stressed'], '', 0.02),
  rule('as you know', 'han', 'word', [...WORDS, 'stressed', 'question', 'insisted'], '', 0.01),
  rule('with emphasis', 'pa pas', 'insisted', WORDS, '', 0.005),
  rule('colloquial', 'nu>nut llu>llut ssu>ssut is>isi', 'declined', ['clipped'], '', 0.05),

  ...possessive('my', 'ni', owner('1 Sing')),
  ...possessive('your', 'si', owner('2 Sing')),
  ...possessive('our', 'mme', owner('1 Plur')),
  ...possessive('your (plural or polite)', 'nne', owner('2 Plur')),
  ...possessive('his, her or their', 'nsa', 'Person[psor]=3'),
  rule('his, her or their', 'aan>a een>e', 'owned', ['open case', 'listed open case', 'postposition'], 'Person[psor]=3', 0.1),
  rule('his, her or their', 'kseen>ksi', 'owned', ['translative', 'listed translative'], 'Person[psor]=3'),
  rule('together with', 'ineen>ina ineni>ina inesi>ina inemme>ina inenne>ina', 'owned', ['listed open case'], 'Case=Com|Number=', 0.05),
  rule('in order to', 'kseen kseni ksesi ksemme ksenne', 'owned', ['infinitive'], '', 0.02),
  rule('as an adverb', 'sti>n', 'declined', ['genitive adjective'], 'Case=|Number='),
  rule('as an adverb', 'mmin>mpi immin>in iten>in', 'declined', ['derived adjective'], 'Case=|Number='),
  rule('start of a compound', 's>nen', 'word', ['noun'], '', 0.05),

  rule('not done', 'maton>ma', 'negative participle', ['derived'], 'PartForm=Neg|Polarity=Neg'),
  rule(undefined, `va>va ma>ma tu>tu ee>ut mise>minen ttoma>ton mpa>mpi impa>in parhaa>paras`, 'strong', DERIVED, 'Number=Sing'),
  rule(undefined, `va>va ma>ma tu>ttu stu>stu du>tu llu>ltu nnu>ntu rru>rtu ee>ut mise>minen ttoma>ton mma>mpi imma>in parhaa>paras`, 'weak', DERIVED, 'Number=Sing'),
  rule('plural', `vi>va mi>ma tui>tu ei>ut misi>minen ttomi>ton mpi>mpi impi>in parhai>paras`, 'strong plural', DERIVED, 'Number=Plur', 0.5),
  rule('plural', `vi>va mi>ma tui>ttu stui>stu dui>tu llui>ltu nnui>ntu rrui>rtu ei>ut misi>minen ttomi>ton mmi>mpi immi>in parhai>paras`, 'weak plural', DERIVED, 'Number=Plur', 0.5),
  rule('plural', 't', 'declined', ['weak'], 'Case=Nom|Number=Plur'),
  rule('of', 'n', 'declined', ['weak'], 'Case=Gen'),
  rule('of', 'ien>i eiden>ei aiden>ai jen>i sten>si', 'n case', ['strong plural'], 'Case=Gen'),
  rule('partitive', 'aa>a ua>u utta>ee sta>se tonta>ttoma inta>impa rasta>rhaa', 'open case', ['strong'], 'Case=Par'),
  rule('partitive', 'ia>i eita>ei aita>ai uja>ui', 'open case', ['strong plural'], 'Case=Par'),
  rule('into', 'aan>a uun>u seen>se eeseen>ee aaseen>aa iin>i ihin>i isiin>i', 'n case', STRONG, 'Case=Ill'),
  rule('as', 'na', 'open case', STRONG, 'Case=Ess'),
  rule('becoming', 'ksi', 'translative', WEAK, 'Case=Tra'),
  rule('in', 'ssa', 'open case', WEAK, 'Case=Ine'),
  rule('out of', 'sta', 'open case', WEAK, 'Case=Ela'),
  rule('on or with', 'lla', 'open case', WEAK, 'Case=Ade'),
  rule('from', 'lta', 'open case', WEAK, 'Case=Abl'),
  rule('to', 'lle', 'open case', WEAK, 'Case=All'),
];

const OWNABLE = 'NOUN ADJ PROPN PRON NUM VERB';

export const affixes: Affixes = {
  whole: ['word', 'stressed', 'question', 'insisted', ...WORDS.slice(1)],
  rules,
  ends: {
    listed: listed(`${OWNABLE} ADV ADP PART CCONJ SCONJ`, /^/),
    'listed open case': listed(OWNABLE, /Case=(Par|Ess|Ine|Ela|Ade|Abl|All|Abe)/),
    'listed n case': listed(OWNABLE, /Case=Ill|Case=Gen.*Plur/),
    'listed translative': listed(OWNABLE, /Case=Tra/),
    essive: listed('NOUN ADJ PROPN PRON', /Case=Ess\|Number=Sing/),
    'genitive adjective': listed('ADJ', /Case=Gen\|Number=Sing/),
    'derived adjective': listed('ADJ', /Degree=(Cmp|Sup)/),
    derived: listed(
      'VERB ADJ',
      /^(?!.*(Plur|Case=[^N])).*(VerbForm=(Part|Vnoun)|Degree=(Cmp|Sup))/,
    ),
    infinitive: { wordClasses: ['VERB'] },
    postposition: { wordClasses: ['ADP'] },
    noun: { wordClasses: ['NOUN'] },
    clipped: listed('VERB', /Mood=Cnd|Tense=Past\|VerbForm=Part/),
  },
};
