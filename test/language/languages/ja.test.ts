import { expect, test } from 'vitest';
import { changeOf } from '../../../src/language/changes';
import { loadGrammar, loadLanguage } from '../../../src/language/load';
import { tokensIn } from '../../../src/language/tokenize';
import { writtenWords } from '../../../src/language/written-words';
import { testRules, testTables, testWords } from './chains';

testRules('ja', {
  'with 不-': '不親切>親切',
  'with 非-': '非対応>対応',
  'with 無-': '無関係>関係',
  'with 未-': '未使用>使用',
  conditional: '読めば>読む すれば>する 高ければ>高い',
  imperative: '走れ>走る 見ろ>見る 来い>来る 注意せよ>注意',
  '“let’s”': '行こう>行く 食べましょう>食べる',
  passive: '盗まれた>盗む 使用される>使用',
  causative: '話させる>話す 食べさせた>食べる',
  '“can”': '泳げる>泳ぐ 見れる>見る 予約できます>予約 利用出来る>利用',
  '“be made to”': '待たされた>待つ',
  'with する': '勉強しています>勉強',
  negative: '買わない>買う たべません>食べる 寒くなかった>寒い 静かじゃない>静か',
  'negative, formal': '知らず>知る せず>する',
  'negative, polite': '高くありません>高い 安全ではありません>安全',
  '“without doing”': '言わずに>言う',
  '“will not”': '行くまい>行く',
  '“don’t”': '触るな>触る',
  '“must”': '行かなきゃ>行く 行かなければならない>行く',
  '“must”, polite': '払わなくてはいけません>払う',
  '“must not”': '見てはいけない>見る 飲んじゃいけない>飲む',
  '“must not”, polite': '吸ってはいけません>吸う',
  '“may”': '座ってもいい>座る',
  '“should”': '読むべき>読む 注意すべきだ>注意',
  stem: '伝え>伝える くださり>くださる',
  polite: '書きます>書く いらっしゃいます>いらっしゃる 高いです>高い',
  past: '泳いだ>泳ぐ 問うた>問う 書きました>書く 好きだった>好き よかった>いい',
  'te form': '待って>待つ 安くて>安い 静かで>静か',
  request: '寝なさい>寝る',
  '“please”': '待ってください>待つ 入らないで下さい>入る',
  '“want to”': '買いたい>買う 行きたがる>行く',
  '“want someone to”': '来てほしい>来る',
  '“easy to”': '読みやすい>読む',
  '“hard to”': '使いにくい>使う',
  '“while”': '歩きながら>歩く',
  '“too much”': '飲みすぎた>飲む 高すぎる>高い',
  '“looks”': '降りそう>降る おいしそうな>美味しい',
  '“if, when”': '着いたら>着く',
  '“among other things”': '読んだり>読む',
  continuous: '泳いでいる>泳ぐ 知ってる>知る',
  'continuous, humble': '待っております>待つ',
  '“has been done”': '書いてある>書く',
  '“completely”': '飲んでしまう>飲む 食べちゃった>食べる 忘れちまう>忘れる',
  '“in advance”': '買っておく>買う 読んどく>読む',
  '“go on”': '増えていった>増える',
  '“come to”': '戻ってきた>戻る',
  '“try”': '着てみる>着る',
  'as a favour': '教えてくれた>教える 作ってもらう>作る',
  'as a favour, respectful': '教えてくださいました>教える',
  adverb: '早く>早い 静かに>静か',
  noun: '寒さ>寒い',
  'before a noun': '静かな>静か',
  'with “is”': '必要だ>必要',
  '“probably”': '降るでしょう>降る',
  '“as if, so that”': '増えたようだ>増える',
  '“it seems”': '帰ったらしい>帰る',
  '“not”': '未使用>使用 不親切>親切',
  '“without”': '無糖>糖 砂糖なし>砂糖 肉抜き>肉',
  respectful: 'お水>水 ご注意>注意',
});

testWords('ja', {
  irregular: 'たべる>食べる ねこ>猫 来ない>来る しない>する でした>です 愛さない>愛する',
  unmarked: '',
  never:
    '帰ない>帰る 食べらない>食べる 行いた>行く いくない>いい 見>見る 水を>水 食べなくない>食べる',
});

testTables('ja', [
  ['行く', 'VERB', 'VerbForm=Conv', '行って'],
  ['来る', 'VERB', 'Polarity=Neg|Polite=Form|Tense=Past', '来ませんでした'],
  ['いい', 'ADJ', 'Polite=Infm|Tense=Past', 'よかった'],
]);

test.each([
  ['読めません', 'cannot'],
  ['読まなかった', 'not'],
  ['読まなければならない', undefined],
])('%s changes its verb by %s', async (word, change) => {
  expect((await loadGrammar('ja')).readings(word).map(changeOf)[0]).toBe(change);
});

test('a word keeps its endings, and a particle stays apart', async () => {
  const words = writtenWords(
    tokensIn('猫はいるが魚を食べませんでしたよ', 'ja'),
    await loadLanguage('ja'),
  );
  expect(words.map(({ text }) => text).slice(-4)).toEqual(['魚', 'を', '食べませんでした', 'よ']);
});
