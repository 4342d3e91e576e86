/** An ending that inflects in turn makes a word of its own conjugation: 食べる, 食べられる, 食べられない. */
import type { AffixRule, Affixes, ChainEnd } from '../../affixes';
import { CONJUGATIONS, endingsOf, type Column } from './ja-conjugations';

const VERBS = Object.keys(CONJUGATIONS).join(' ');
/** What a guess, a likeness or a duty may follow. */
const PLAIN = `${VERBS} I Ii past`;
const [NOT, PAST, POLITE] = ['Polarity=Neg', 'Tense=Past', 'Polite=Form'];
/** できる alone is a verb of its own. */
const CAN = { share: 0.1, fits: (base: string) => base !== 'する' };
const RARE = { share: 0.02 };

/** Each of `forms` is an ending, or `ending<what it replaces`. */
const rule = (
  name: string,
  addedTo: string,
  forms: string,
  makes = 'word',
  feats?: string,
): AffixRule => ({
  name: name || undefined,
  makes,
  addedTo: addedTo.split(' '),
  forms: forms.split(' ').map((form) => [form.split('<')[0], form.split('<')[1] ?? '']),
  feats,
});

const conjugated = (name: string, column: Column, makes: string, feats?: string): AffixRule[] =>
  Object.keys(CONJUGATIONS).map((each) => ({
    ...rule(name, each, '', makes, feats),
    forms: endingsOf(each, column),
  }));

const prefix = (name: string, start: string, feats?: string): AffixRule => ({
  ...rule(name, 'Noun Na', start, 'nominal', feats),
  isPrefix: true,
  ...RARE,
});

// prettier-ignore
const rules: AffixRule[] = [
  ...conjugated('', 'beforeNegation', 'beforeNegation'),
  ...conjugated('', 'stem', 'stem'),
  ...conjugated('', 'te', 'te'),
  ...conjugated('conditional', 'conditional', 'word', 'Mood=Cnd'),
  ...conjugated('imperative', 'imperative', 'word', 'Mood=Imp').map((each) => ({ ...each, ...RARE })),
  ...conjugated('“let’s”', 'volitional', 'word'),
  ...conjugated('passive', 'passive', 'Ichidan', 'Voice=Pass'),
  ...conjugated('causative', 'causative', 'Ichidan', 'Voice=Cau'),
  ...conjugated('“can”', 'potential', 'Ichidan', 'Mood=Pot').map((each) => ({ ...each, ...CAN })),
  { ...rule('“can”', 'Ichidan', 'れる<る', 'Ichidan', 'Mood=Pot'), ...RARE },
  { ...rule('“be made to”', 'beforeNegation', 'かされる<か がされる<が たされる<た ばされる<ば まされる<ま らされる<ら わされる<わ', 'Ichidan', 'Voice=Pass'), ...RARE },
  rule('imperative', 'Suru', 'せよ<する', 'word', 'Mood=Imp'),
  { ...rule('with する', 'Vnoun', 'する', 'Suru'), share: 0.5 },
  { ...rule('“can”', 'Suru', '出来る<する', 'Ichidan', 'Mood=Pot'), ...CAN },

  rule('negative', 'beforeNegation', 'ない', 'I', NOT),
  rule('negative', 'beforeNegation', 'ないで', 'negativeTe', NOT),
  rule('negative, formal', 'beforeNegation', 'ず ぬ せず<し せぬ<し', 'word', NOT),
  rule('“without doing”', 'beforeNegation', 'ずに せずに<し', 'word', NOT),
  rule('“will not”', VERBS, 'まい', 'word', NOT),
  { ...rule('“don’t”', VERBS, 'な', 'word', NOT), ...RARE },
  rule('“must”', 'beforeNegation', 'なきゃ なくちゃ'),
  rule('', 'beforeNegation', 'なければ なくては なくちゃ なきゃ ないと', 'unless'),
  rule('“must”', 'unless', 'ならない いけない', 'I'),
  rule('“must”, polite', 'unless', 'なりません いけません', 'masen', POLITE),

  // One character alone is far likelier a noun or a particle.
  { ...rule('stem', 'stem', ''), fits: (stem) => stem.length > 1, share: 0.05 },
  rule('polite', 'stem', 'ます', 'masu', POLITE),
  rule('negative', 'masu', 'ません<ます', 'masen', NOT),
  rule('past', 'masu', 'ました<ます', 'past', PAST),
  rule('past', 'masen', 'でした', 'past', PAST),
  rule('“let’s”', 'masu', 'ましょう<ます'),
  rule('te form', 'masu', 'まして<ます'),
  rule('request', 'stem', 'なさい ください 下さい', 'word', 'Mood=Imp'),
  rule('stem', 'Kudasaru', 'り<る'),
  rule('“want to”', 'stem', 'たい', 'I'),
  rule('“want to”', 'stem', 'たがる', 'Godan'),
  rule('“easy to”', 'stem', 'やすい', 'I'),
  rule('“hard to”', 'stem', 'にくい づらい', 'I'),
  rule('“while”', 'stem', 'ながら つつ'),
  rule('“too much”', 'stem adjectiveStem Na', 'すぎる 過ぎる', 'Ichidan'),
  rule('“looks”', 'stem adjectiveStem Na', 'そう なさそう<な よさそう<よ 良さそう<良', 'nominal'),

  rule('te form', 'te negativeTe', '', 'word', 'VerbForm=Conv'),
  rule('past', 'te', 'た<て だ<で', 'past', PAST),
  rule('“if, when”', 'past', 'ら'),
  rule('“among other things”', 'past', 'り'),
  rule('continuous', 'te', 'いる る', 'Ichidan', 'Aspect=Prog'),
  rule('continuous, humble', 'te', 'おる', 'Godan', 'Aspect=Prog'),
  rule('“has been done”', 'te', 'ある', 'Aru'),
  rule('“completely”', 'te', 'しまう ちゃう<て じゃう<で ちまう<て じまう<で', 'Godan'),
  rule('“in advance”', 'te', 'おく とく<て どく<で', 'Godan'),
  rule('“go on”', 'te', 'いく', 'Iku'),
  rule('“come to”', 'te', 'くる', 'Kuru'),
  rule('“try”', 'te', 'みる', 'Ichidan'),
  rule('as a favour', 'te', 'くれる あげる', 'Ichidan'),
  rule('as a favour', 'te', 'もらう いただく 頂く', 'Godan'),
  rule('as a favour, respectful', 'te', 'くださる 下さる', 'Kudasaru'),
  { ...rule('“please”', 'te negativeTe', 'ください 下さい'), share: 0.5 },
  rule('“want someone to”', 'te negativeTe', 'ほしい 欲しい', 'I'),
  rule('“may”', 'te', 'もいい', 'Ii'),
  rule('“must not”', 'te', 'はいけない はならない ちゃいけない<て じゃいけない<で', 'I', NOT),
  rule('“must not”, polite', 'te', 'はいけません はなりません', 'masen', NOT),

  rule('', 'I', '<い', 'adjectiveStem'),
  rule('', 'Ii', 'よ<いい', 'adjectiveStem'),
  rule('adverb', 'adjectiveStem', 'く'),
  rule('te form', 'adjectiveStem', 'くて', 'word', 'VerbForm=Conv'),
  rule('past', 'adjectiveStem', 'かった', 'past', PAST),
  rule('conditional', 'adjectiveStem', 'ければ', 'word', 'Mood=Cnd'),
  rule('noun', 'adjectiveStem Na', 'さ'),
  rule('negative', 'adjectiveStem', 'くない くはない', 'I', NOT),
  rule('negative, polite', 'adjectiveStem', 'くありません', 'masen', NOT),
  rule('polite', 'I Ii past Na nominal', 'です', 'word', POLITE),

  rule('before a noun', 'Na nominal', 'な'),
  rule('adverb', 'Na nominal', 'に'),
  rule('te form', 'Na nominal', 'で', 'word', 'VerbForm=Conv'),
  rule('with “is”', 'Na nominal', 'だ である'),
  rule('past', 'Na nominal', 'だった でした であった', 'past', PAST),
  rule('negative', 'Na nominal', 'じゃない ではない でない', 'I', NOT),
  rule('negative, polite', 'Na nominal', 'じゃありません ではありません', 'masen', NOT),

  rule('“probably”', `${PLAIN} Na`, 'だろう でしょう でしょ'),
  rule('“as if, so that”', PLAIN, 'よう', 'nominal'),
  rule('“it seems”', PLAIN, 'らしい', 'I'),
  rule('“should”', VERBS, 'べき すべき<する', 'nominal'),

  prefix('“not”', '不 非 未', NOT),
  prefix('“without”', '無', 'Case=Abe'),
  rule('“without”', 'Noun', 'なし 無し 抜き', 'nominal', 'Case=Abe'),
  { ...prefix('respectful', 'お ご 御'), fits: (base) => /^\p{sc=Han}/u.test(base) },
];

/** The lexicon says how a word inflects in the features of its dictionary form. */
const end = (kind: string, wordClass: string): [string, ChainEnd] => [
  kind,
  { wordClasses: [wordClass], takes: ({ feats }) => feats === `InflClass=${kind}` },
];

export const affixes: Affixes = {
  whole: `word ${PLAIN} masu masen nominal`.split(' '),
  rules,
  ends: {
    ...Object.fromEntries([
      ...VERBS.split(' ').map((kind) => end(kind, 'VERB')),
      ...['I', 'Ii', 'Na'].map((kind) => end(kind, 'ADJ')),
      end('Vnoun', 'NOUN'),
    ]),
    Noun: { wordClasses: ['NOUN'] },
  },
};
