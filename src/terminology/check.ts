/** Checks translated segments against glossaries, and against each other. */
import type { Language } from '../language/language';
import { lexicalClass } from '../language/pack/morphology';
import { matchedWords } from '../memory/match-index';
import { wordsIn } from '../memory/phrases';
import { compareWords } from '../ptd/word-order';
import { formKeys, isAcronym, termSpotter } from './spot-terms';
import type { TermFinder, TermUse } from './term-base';

export type Span = readonly [start: number, end: number];

export interface Finding {
  /** A term's translation is missing, a forbidden term is used, or the same source is translated otherwise too. */
  readonly kind: 'missing' | 'forbidden' | 'inconsistent';
  /** The glossary's source term, the forbidden one, or the whole source. */
  readonly term: string;
  /** The glossary's source term, whichever of its translations is at fault. */
  readonly entry?: string;
  /** The names of the glossaries that have it. */
  readonly listedIn?: readonly string[];
  readonly source: string;
  readonly target: string;
  /** The glossary's translations, or the source's other ones. */
  readonly expected: readonly string[];
  /** Where the term is in the source, and a forbidden one in the target. */
  readonly inSource?: Span;
  readonly inTarget?: Span;
}

/** In letters. A word this long may be found inside a compound, or be known by its start. */
const TELLING = 5;
const MOST_OTHERS = 5;
/** The characters on either side of a term that tell what it is. */
const CONTEXT = 80;
const MINOR_CLASSES = /^(ADP|DET|[CS]CONJ|PART)$/;

export class TermCheck {
  private readonly findings: Finding[] = [];
  private readonly translations = new Map<string, Map<string, readonly [string, string]>>();
  private readonly keysOf: (word: string) => string[];

  /** `languages` are the source's, with its tagger if that can be had, and the target's. */
  constructor(
    private readonly findTerms: TermFinder,
    private readonly languages: readonly Language[],
  ) {
    this.keysOf = formKeys(languages[1]);
  }

  add(source: string, target: string): void {
    const [sourceKey, targetKey] = [source, target].map((text) => matchedWords(text).join(' '));
    const others = this.translations.get(sourceKey) ?? new Map<string, readonly [string, string]>();
    if (!sourceKey || others.has(targetKey)) return;
    this.translations.set(sourceKey, others.set(targetKey, [source, target]));
    const reported = new Set<string>();
    for (const use of this.findTerms(source)) {
      const { term, targets: expected } = use;
      const wrong = this.forbiddenIn(target, use);
      const isMissing =
        !wrong.length &&
        expected.length > 0 &&
        !expected.some((each) => this.has(target, each)) &&
        this.isMeant(source, use);
      for (const { text, inTarget } of isMissing ? [{ text: term, inTarget: undefined }] : wrong)
        if (reported.size < reported.add(text).size)
          this.findings.push({
            kind: isMissing ? 'missing' : 'forbidden',
            term: text,
            entry: term,
            listedIn: use.listedIn,
            source,
            target,
            expected,
            inSource: [use.start, use.end],
            inTarget,
          });
    }
  }

  finish(): Finding[] {
    const inconsistent = [...this.translations.values()].flatMap((group) => {
      const [[source, target], ...others] = group.values();
      const expected = others.slice(0, MOST_OTHERS).map(([, other]) => other);
      return expected.length
        ? { kind: 'inconsistent' as const, term: source, source, target, expected }
        : [];
    });
    // A term's findings are mended together.
    return [
      ...this.findings.sort((a, b) =>
        compareWords(a.entry?.toLowerCase() ?? '', b.entry?.toLowerCase() ?? ''),
      ),
      ...inconsistent,
    ];
  }

  /** Not where it is only a part of an allowed term. */
  private forbiddenIn(
    target: string,
    { forbidden, targets }: TermUse,
  ): { text: string; inTarget: Span }[] {
    if (forbidden.length === 0) return [];
    const spotted = termSpotter(
      [...targets, ...forbidden].map((text) => ({ text })),
      this.languages[1],
    )(target);
    const isAllowed = (start: number): boolean =>
      spotted.some((each) => each.start === start && targets.includes(each.term.text));
    return spotted.flatMap(({ term, start, end }) =>
      isAllowed(start) ? [] : { text: term.text, inTarget: [start, end] as const },
    );
  }

  /** A translation may inflect a term, part its words, or make a compound or another class of it. */
  private has(target: string, term: string): boolean {
    const { keysOf } = this;
    const isMinor = (word: string): boolean => {
      const { grammar } = this.languages[1];
      return MINOR_CLASSES.test(grammar?.readings(grammar.wordsOf(word)[0]).at(0)?.wordClass ?? '');
    };
    const words = wordsIn(term);
    const needed = words.every(isMinor) ? words : words.filter((word) => !isMinor(word));
    const written = wordsIn(target).flatMap(keysOf);
    return needed.every((word) =>
      keysOf(word).some((key) =>
        written.some(
          (each) =>
            each === key ||
            (key.length >= TELLING &&
              each.includes(key.slice(0, Math.max(TELLING, key.length - 2)))),
        ),
      ),
    );
  }

  /** The words may be the term's and mean something else: a noun for its verb, or part of a longer name. */
  private isMeant(source: string, { start, end, targets, isCased }: TermUse): boolean {
    const [before, written, after] = [
      source.slice(Math.max(0, start - CONTEXT), start),
      source.slice(start, end),
      source.slice(end, end + CONTEXT),
    ];
    const isAlone = !/\p{L}/u.test(before + after);
    if (isAlone || isAcronym(written)) return true;
    const opens = /(^|[.:!?])[^\p{L}]*$/u.test(before);
    const isInName =
      /^\p{Lu}/u.test(written) &&
      (/^[ -]\p{Lu}/u.test(after) || /\p{L}.*\s\d*\p{Lu}\p{L}*[ -]$/u.test(before));
    if ((isCased && opens) || (isInName && (isCased || !opens))) return false;
    const [{ readTokens }, { grammar }] = this.languages;
    const tokens = [before, written, after].map(
      (text) => text.match(/[\p{L}\p{M}\p{N}]+|\S/gu) ?? [],
    );
    if (!readTokens || !grammar || isCased || tokens[1].length > 1) return true;
    const isVerb = lexicalClass(readTokens(tokens.flat())[tokens[0].length].wordClass) === 'VERB';
    return targets.some((each) => {
      const classes = grammar
        .readings(wordsIn(each)[0] ?? '')
        .map(({ wordClass }) => lexicalClass(wordClass));
      return (classes.at(0) === 'VERB') === isVerb;
    });
  }
}
