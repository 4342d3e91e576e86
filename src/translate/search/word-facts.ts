/** What the guards and the judge ask about a word of the target. A sentence has hundreds of options, so each word is read once. */
import { changeOf } from '../../language/changes';
import { showsDegree } from '../../language/degree';
import { readingsOrGuesses, type Language, type Reading } from '../../language/language';
import { wordsOfList } from '../../language/languages';
import { isModal } from '../../language/modals';
import { negatesClause, negationsOf, type Negation } from '../../language/negation';
import { searchKey } from '../../text/fold';
import { remembered } from '../../text/remembered';
import { saidBy } from '../analysis/endings';

export interface WordFacts {
  readonly text: string;
  readonly lower: string;
  /** See `searchKey`. */
  readonly key: string;
  readonly root: string;
  /** `lower`, `root` and its other lemmas. */
  readonly roots: readonly string[];
  /** What those would be without a negating affix. */
  readonly bases: readonly string[];
  readonly readings: readonly Reading[];
  /** Its likeliest, or empty. */
  readonly wordClass: string;
  readonly hasLetters: boolean;
  /** It is no article, preposition, pronoun or the like. */
  readonly carries: boolean;
  readonly isAuxiliary: boolean;
  readonly isVerb: boolean;
  readonly hasDegree: boolean;
  readonly hasModal: boolean;
  readonly hasPronoun: boolean;
  readonly hasPreposition: boolean;
  readonly negation: Negation | null;
  readonly negatesClause: boolean;
  /** An affix may negate it. */
  readonly isChanged: boolean;
  /** The set of things in `endings.ts` that it says. */
  readonly said: number;
}

const WORDS_REMEMBERED = 20_000;

export const isWord = (word: string): boolean => /\p{L}/u.test(word);

export const isVerbal = ({ wordClass }: { wordClass: string }): boolean =>
  wordClass === 'VERB' || wordClass === 'AUX';

export function factFinder(target: Language): (word: string) => WordFacts {
  const { grammar, descriptor } = target;
  const auxiliaries = wordsOfList(descriptor.sentences?.auxiliaries);
  const [negationOf, said] = [negationsOf(descriptor.tag, grammar), saidBy(target)];
  const partsOf = (word: string): (readonly Reading[])[] =>
    grammar?.wordsOf(word).map(grammar.readings) ?? [];
  const mayBe = (parts: readonly (readonly Reading[])[], classes: readonly string[]): boolean =>
    parts.some((readings) => readings.some(({ wordClass }) => classes.includes(wordClass)));
  const basesOf = (word: string): string[] =>
    descriptor.negatingAffixes?.flatMap(({ pattern }) =>
      pattern.test(word) ? word.replace(pattern, '') : [],
    ) ?? [];

  return remembered((text): WordFacts => {
    const [lower, root, hasLetters] = [text.toLowerCase(), target.root(text), isWord(text)];
    const readings = grammar?.readings(text) ?? [];
    const wordClass = readings.at(0)?.wordClass ?? '';
    const roots = [lower];
    for (const { lemma } of [{ lemma: root }, ...readingsOrGuesses(grammar, text)])
      if (!roots.includes(lemma.toLowerCase())) roots.push(lemma.toLowerCase());
    const parts = partsOf(text);
    const negation = negationOf?.(text) ?? null;
    return {
      text,
      lower,
      key: searchKey(text),
      root,
      roots,
      bases: roots.flatMap(basesOf),
      readings,
      wordClass,
      hasLetters,
      carries: hasLetters && !/^(ADP|DET|PRON|[CS]CONJ|PART)/.test(wordClass),
      isAuxiliary: auxiliaries.includes(root),
      isVerb: isVerbal(parts.at(0)?.at(0) ?? { wordClass: '' }),
      hasDegree: showsDegree(text, target),
      hasModal: readings.some(({ lemma }) => isModal(lemma)),
      hasPronoun:
        !grammar || mayBe(text[0] === '-' ? partsOf(text.slice(1)) : parts, ['PRON', 'DET']),
      hasPreposition: mayBe(parts, ['ADP']),
      negation,
      negatesClause: negatesClause(text, negation, descriptor.tag),
      isChanged: readings.some(changeOf),
      said: said(text),
    };
  }, WORDS_REMEMBERED);
}

/** For what only some words are asked. It is kept as long as the word's facts are. */
export function byWord<T extends object>(compute: (word: WordFacts) => T): (word: WordFacts) => T {
  const known = new WeakMap<WordFacts, T>();
  return (word) => {
    let value = known.get(word);
    if (!value) known.set(word, (value = compute(word)));
    return value;
  };
}
