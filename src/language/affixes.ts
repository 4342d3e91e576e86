/** Reads a word as a chain of affixes, from the outside in, until what is left is in the lexicon. */
import { describeForm } from './describe-form';
import { isNegating, parseFeats, printFeats } from './feats';
import type { Reading } from './reading';

/** A `kind` is a name of the language's own for what a word is at some point of its chain. */
export interface AffixRule {
  /** In plain words, as an entry shows it. A rule without one only leads from one kind to another. */
  readonly name?: string;
  readonly makes: string;
  readonly addedTo: readonly string[];
  readonly isPrefix?: boolean;
  /** How the word ends (or starts) with the affix, and how it does without. */
  readonly forms: readonly (readonly [written: string, base: string])[];
  /** As for vowel harmony. It is not asked of a word that was typed without its marks. */
  readonly fits?: (base: string, written: string) => boolean;
  /** Those of an outer affix overrule an inner one's. See `changeOf` for the ones that reach translations. */
  readonly feats?: string;
  /** Of its base's uses, where that is not the usual share. */
  readonly share?: number;
}

/** A kind of word that the lexicon has. */
export interface ChainEnd {
  readonly wordClasses: readonly string[];
  /** By default, only a dictionary form. */
  readonly takes?: (reading: Reading, base: string) => boolean;
  /** It takes forms of a paradigm. What no affix overrules in one is named before the affixes. */
  readonly isInflected?: boolean;
}

export interface Affixes {
  /** The kinds that can stand alone as a word. */
  readonly whole: readonly string[];
  readonly rules: readonly AffixRule[];
  readonly ends: Readonly<Record<string, ChainEnd | undefined>>;
  /** Rules may read more than people write. An export lists only what passes this. */
  readonly isUsual?: (base: string, written: string, inner: Reading) => boolean;
}

export type WordReader = (word: string) => readonly Reading[];

interface Chain {
  readonly base: string;
  readonly kind: string;
  /** The innermost first. */
  readonly rules: readonly AffixRule[];
}

export const USUAL_SHARE = 0.2;
const LONGEST_WORD = 60;
const MOST_RULES = 16;
/** Bounds the work on a word of repeated affixes. */
const MOST_CHAINS = 2000;
const SHORTEST_GUESS = 3;

function namesOfForm({ wordClass, feats }: Reading, rules: readonly AffixRule[]): string[] {
  const isKept = (each: string): boolean =>
    !rules.some((rule) => each.split('=')[0] in parseFeats(rule.feats ?? ''));
  const name = describeForm([{ wordClass, feats: feats.split('|').filter(isKept).join('|') }]);
  return name ? [name] : [];
}

function readingOf(inner: Reading, { rules }: Chain, isInflected?: boolean): Reading[] {
  // Two negations may cancel out or not, so neither is claimed.
  if ([inner, ...rules].filter(isNegating).length > 1) return [];
  const named = rules.filter(({ name }) => name);
  const feats = [inner, ...rules].map((each) => parseFeats(each.feats ?? ''));
  const negation = [inner, ...rules].filter(isNegating).map((each) => parseFeats(each.feats ?? ''));
  const share = named.reduce((product, rule) => product * (rule.share ?? USUAL_SHARE), 1);
  const kept = negation.map(({ Case, Polarity }) => (Case === 'Abe' ? { Case } : { Polarity }));
  return [
    {
      ...inner,
      feats: printFeats(Object.assign({}, ...feats, ...kept)),
      frequency: inner.frequency * share,
      affixes: [
        ...(isInflected ? namesOfForm(inner, rules) : []),
        ...named.flatMap(({ name }) => name ?? []),
      ],
    },
  ];
}

export class AffixReader {
  private readonly steps = new Map<string, { rule: AffixRule; written: string; base: string }[]>();

  /** With `fold`, it reads words that have been through it. */
  constructor(
    private readonly affixes: Affixes,
    private readonly fold?: (text: string) => string,
  ) {
    for (const rule of affixes.rules)
      for (const form of rule.forms) {
        const [written, base] = fold ? form.map(fold) : form;
        const key = `${rule.makes} ${rule.isPrefix ? written.slice(0, 1) : written.slice(-1)}`;
        (this.steps.get(key) ?? this.steps.set(key, []).get(key))?.push({ rule, written, base });
      }
  }

  /** Those with at least one affix, whose chain ends at a word that `read` knows. */
  readings(word: string, read: WordReader): Reading[] {
    const spelled = (text: string): string => this.fold?.(text) ?? text.toLowerCase();
    return this.chains(word).flatMap((chain) => {
      const end = this.affixes.ends[chain.kind];
      if (!end) return [];
      const takes =
        end.takes ??
        (({ lemma, isAlias }) => isAlias || spelled(lemma).replace('\u0307', '') === chain.base);
      return read(chain.base)
        .filter((each) => end.wordClasses.includes(each.wordClass) && takes(each, chain.base))
        .flatMap((each) =>
          readingOf(end.takes ? each : { ...each, feats: '' }, chain, end.isInflected),
        );
    });
  }

  /** For a word that the lexicon lacks, which a dictionary may still have. `guessForm` reads one by its ending. */
  guesses(word: string, guessForm: WordReader = () => []): Reading[] {
    return this.chains(word).flatMap((chain) => {
      const end = this.affixes.ends[chain.kind];
      if (end?.isInflected)
        return guessForm(chain.base)
          .filter(
            (each) => end.wordClasses.includes(each.wordClass) && end.takes?.(each, chain.base),
          )
          .flatMap((each) => readingOf(each, chain, true));
      const wordClass = end?.wordClasses[0];
      const guess = { lemma: chain.base, feats: '', frequency: 1, isGuess: true };
      return wordClass && chain.base.length >= SHORTEST_GUESS
        ? readingOf({ ...guess, wordClass }, chain)
        : [];
    });
  }

  private chains(word: string): Chain[] {
    if (word.length > LONGEST_WORD) return [];
    const chains = this.affixes.whole.map((kind): Chain => ({ base: word, kind, rules: [] }));
    const seen = new Set<string>();
    for (const { base: outer, kind, rules } of chains) {
      if (chains.length > MOST_CHAINS) break;
      for (const edge of rules.length < MOST_RULES ? new Set(['', outer[0], outer.at(-1)]) : [])
        for (const { rule, written, base: restored } of this.steps.get(`${kind} ${edge}`) ?? []) {
          if (!(rule.isPrefix ? outer.startsWith(written) : outer.endsWith(written))) continue;
          const base = rule.isPrefix
            ? restored + outer.slice(written.length)
            : outer.slice(0, outer.length - written.length) + restored;
          if (!base || (!this.fold && rule.fits?.(base, written) === false)) continue;
          const names = [rule, ...rules].flatMap(({ name }) => name ?? []).join();
          for (const inner of rule.addedTo)
            if (seen.size < seen.add(`${base} ${inner} ${names}`).size)
              chains.push({ base, kind: inner, rules: [rule, ...rules] });
        }
    }
    return chains.filter(({ rules }) => rules.some(({ name }) => name));
  }
}
