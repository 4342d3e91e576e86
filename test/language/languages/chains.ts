import { expect, test } from 'vitest';
import { descriptorOf } from '../../../src/language/languages';
import { loadGrammar } from '../../../src/language/load';

/** `rows` has, by the name of a rule, pairs of `word>lemma` with spaces between them. */
export function testRules(language: string, rows: Record<string, string>): void {
  test('every named rule has rows', async () => {
    const { affixes, negatingAffixes = [] } = descriptorOf(language);
    const rules = [...((await affixes?.())?.rules ?? []), ...negatingAffixes];
    expect(new Set(Object.keys(rows))).toEqual(new Set(rules.flatMap(({ name }) => name ?? [])));
  });

  test.each(
    Object.entries(rows).flatMap(([name, pairs]) =>
      pairs.split(' ').map((pair) => [name, ...pair.split('>')]),
    ),
  )('%s: %s is a form of %s', async (name, word, lemma) => {
    const grammar = await loadGrammar(language);
    const named = [...grammar.readings(word), ...grammar.negatedReadings(word)].filter(
      ({ affixes }) => affixes?.includes(name),
    );
    expect(named.map((each) => each.lemma)).toContain(lemma);
  });
}

/** Each has pairs of `word>lemma`, but for `compounds`, which has `word>part+part`. */
export function testWords(
  language: string,
  rows: { irregular: string; unmarked: string; never: string; compounds?: string },
): void {
  const pairsIn = (text = ''): string[][] =>
    text
      .split(/\s+/)
      .filter(Boolean)
      .map((pair) => pair.split('>'));
  const lemmasOf = async (
    way: 'readings' | 'looseReadings' | 'compoundParts',
    word: string,
  ): Promise<string[]> => (await loadGrammar(language))[way](word).map(({ lemma }) => lemma);

  test.each(pairsIn(rows.irregular))('%s is most likely a form of %s', async (word, lemma) => {
    expect((await lemmasOf('readings', word))[0]).toBe(lemma);
  });
  test.each(pairsIn(rows.unmarked))(
    '%s, without its marks, is a form of %s',
    async (word, lemma) => {
      expect(await lemmasOf('looseReadings', word)).toContain(lemma);
    },
  );
  test.each(pairsIn(rows.never))('%s is no form of %s', async (word, lemma) => {
    expect(await lemmasOf('readings', word)).not.toContain(lemma);
  });
  for (const [word, parts] of pairsIn(rows.compounds))
    test(`${word} is ${parts}`, async () => {
      expect((await lemmasOf('compoundParts', word)).join('+')).toBe(parts);
    });
}

/** Rows of a lemma, its class, features and the form that has them. */
export function testTables(language: string, rows: readonly string[][]): void {
  test.each(rows)('%s as %s with %s is %s', async (lemma, wordClass, feats, form) => {
    expect((await loadGrammar(language)).inflect(lemma, wordClass, feats)).toBe(form);
  });
}
