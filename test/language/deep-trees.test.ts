import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/ptd/errors';
import { parseConllu } from '../../src/language/trees/conllu';
import { deepTree } from '../../src/language/trees/deep-tree';
import { looksLikeConllu, withLineBreaks } from '../../src/language/trees/looks-like-conllu';
import { conllu, cutSentence } from '../support/treebanks';

async function parse(text) {
  const sentences = [];
  for await (const { words } of parseConllu([text.split(/\r?\n/)])) sentences.push(words);
  return sentences;
}
const treeOf = async (text, language) => deepTree((await parse(text))[0], language);
const labels = (tree) =>
  tree.map(({ lemma, formeme, parent }) => `${lemma} ${formeme} ${parent}`).join(', ');

describe('deep trees', () => {
  test('function words fold into the slides’ sentence', async () => {
    const tree = await treeOf(cutSentence('grass'), 'en');
    expect(labels(tree)).toBe('grass n:subj 2, farmer n:of+X 0, cut v:fin -1');
    expect(tree.map(({ grammatemes }) => grammatemes)).toEqual([
      { number: 'sg' },
      {},
      { tense: 'ant' },
    ]);
  });

  test('English: particles, pronouns, modals, negation, infinitives and conjuncts', async () => {
    const tree = await treeOf(
      conllu(`She/she/PRON/4/nsubj/Case=Nom|Person=3|PronType=Prs can//AUX/4/aux/VerbForm=Fin not//PART/4/advmod take//VERB/0/root/VerbForm=Inf off//ADP/4/compound:prt
        because//ADP/9/case of//ADP/6/fixed thicker/thick/ADJ/9/amod/Degree=Cmp fog//NOUN/4/obl and//CCONJ/11/cc rain//NOUN/9/conj to//PART/13/mark leave//VERB/4/advcl/VerbForm=Inf`),
      'en',
    );
    expect(labels(tree)).toBe(
      '#PersPron n:subj 1, take_off v:fin -1, thick adj:attr 3, fog n:because_of+X 1, rain n:because_of+X 3, leave v:to+inf 1',
    );
    expect(tree.slice(0, 3).map(({ grammatemes }) => grammatemes)).toEqual([
      { person: '3' },
      { modality: 'poss', negation: 'neg' },
      { degree: 'cmp' },
    ]);
  });

  test('Czech: cases, reflexives and infinitives', async () => {
    const text =
      conllu(`Matka/matka/NOUN/3/nsubj/Case=Nom se//PRON/3/expl:pv/PronType=Prs snažila/snažit/VERB/0/root/Tense=Past|VerbForm=Part|Voice=Act
      čekat//VERB/3/xcomp/VerbForm=Inf na//ADP/6/case vlak//NOUN/4/obl/Case=Acc`);
    expect(labels(await treeOf(text, 'cs'))).toBe(
      'matka n:1 1, snažit_se v:fin -1, čekat v:inf 1, vlak n:na+4 2',
    );
  });

  test('a conjunct shares its auxiliary, and a conditional is not past', async () => {
    const english = await treeOf(
      conllu(
        'could//AUX/2/aux/VerbForm=Fin open//VERB/0/root/VerbForm=Inf and//CCONJ/4/cc earn//VERB/2/conj/VerbForm=Inf',
      ),
      'en',
    );
    expect(english[1]).toMatchObject({ formeme: 'v:fin', grammatemes: { modality: 'poss' } });
    const czech = await treeOf(
      conllu(
        'povolil/povolit/VERB/0/root/Tense=Past|VerbForm=Part|Voice=Act by/být/AUX/1/aux/Mood=Cnd|VerbForm=Fin',
      ),
      'cs',
    );
    expect(czech[0].grammatemes).toEqual({ modality: 'cdn' });
  });

  test('any tree gives a tree of words, in their order', async () => {
    const word = fc.tuple(
      fc.nat(),
      fc.constantFrom('NOUN', 'VERB', 'ADP', 'PUNCT', 'ADJ', '_'),
      fc.constantFrom('case', 'conj', 'aux', 'obj', 'fixed', 'cop', 'constructor'),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 12 }), async (words) => {
        const tree = await treeOf(
          conllu(
            words
              .map(
                ([head, wordClass, relation], i) =>
                  `w${i}//${wordClass}/${head % (i + 1)}/${relation}`,
              )
              .join(' '),
          ),
          'en',
        );
        tree.forEach(({ parent, formeme, position }, i) => {
          expect(parent).toBeLessThan(i);
          expect(formeme).toMatch(/^(n|v|adj|adv|x):[\w+]*$/);
          expect(position).toBeGreaterThan(tree[i - 1]?.position ?? -1);
        });
      }),
    );
  });
});

describe('CoNLL-U', () => {
  const TEXT = conllu('de//ADP/2/case o//PRON/0/root', 'sim//INTJ/0/root');

  test.each([
    [
      'multiword tokens and empty nodes',
      TEXT.replace('1\tde', '1-2\tdo\t_\t_\t_\t_\t_\t_\t_\t_\n1\tde').replace(
        '2\to',
        '1.1\tx\tx\tX\t_\t_\t_\t_\t2:dep\t_\n2\to',
      ),
    ],
    ['CRLF and no last line break', TEXT.trim().replaceAll('\n', '\r\n')],
    ['spaces for tabs', TEXT.replaceAll('\t', '  ')],
    ['no empty lines', TEXT.replaceAll('\n\n', '\n')],
    ['a paste into a one-line field', withLineBreaks(TEXT.replaceAll('\n', ' '))],
  ])('reads the same with %s', async (_, text) => {
    expect(looksLikeConllu(text)).toBe(true);
    expect(await parse(text)).toEqual(await parse(TEXT));
  });

  test.each([
    [conllu('a//X/0/root b//X/3/dep c//X/2/dep'), /^line 3: the heads form a cycle/],
    [conllu('a//X/1/dep'), /^line 2: the heads form a cycle/],
    [conllu('a//X/0/root b//X/7/dep'), /^line 3: the head 7 is past/],
    [conllu('a//X/_/_'), /^line 2: this word has no head/],
    [TEXT.replace('2\to', '3\to'), /^line 3: expected word 2/],
    [TEXT.replace('\tsim\t', '\t'), /^line 6: a word has 10 columns, and this line has 9/],
  ])('a fault gets its line: %#', async (text, message) => {
    await expect(parse(text)).rejects.toThrow(message);
    await expect(parse(text)).rejects.toBeInstanceOf(InputError);
  });

  test.each(['1 2 3 go', '1\thouse\tcasa\t0.5', '1\teng\tGo.\t2\tpor\tVá.', '# a heading'])(
    '%j is not taken for it',
    (text) => {
      expect(looksLikeConllu(text)).toBe(false);
    },
  );
});
