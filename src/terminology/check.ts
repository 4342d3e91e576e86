/** Checks translated segments against glossaries, and against each other. */
import type { Language } from '../language/language';
import { negationsOf, type Negations } from '../language/negation';
import { lexicalClass } from '../language/pack/morphology';
import { isAcronym, TermMatcher, unitsOf } from '../language/term-matcher';
import { lettersOf, tokensIn } from '../language/tokenize';
import { matchedWords } from '../memory/match-index';
import { compareWords } from '../ptd/word-order';
import { remembered } from '../text/remembered';
import { hasTerm } from './has-term';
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

const MOST_OTHERS = 5;
/** The characters on either side of a term that tell what it is. */
const CONTEXT = 80;

/** As in a heading, where capitals say nothing. Short words stay small there. */
const isTitleCase = (text: string): boolean =>
  !/(?<![\p{L}&_~'’-])\p{Ll}\p{L}{4}/u.test(text) && !/[.!?]\s*$/.test(text);

export class TermCheck {
  private readonly findings: Finding[] = [];
  private readonly translations = new Map<string, Map<string, readonly [string, string]>>();
  private readonly negations?: Negations;

  /** `languages` are the source's, with its tagger if that can be had, and the target's. */
  constructor(
    private readonly findTerms: TermFinder,
    private readonly languages: readonly Language[],
  ) {
    this.negations = negationsOf(languages[0].descriptor.tag, languages[0].grammar);
  }

  add(source: string, target: string): void {
    const [sourceKey, targetKey] = [source, target].map((text) => matchedWords(text).join(' '));
    const others = this.translations.get(sourceKey) ?? new Map<string, readonly [string, string]>();
    if (!sourceKey || others.has(targetKey)) return;
    this.translations.set(sourceKey, others.set(targetKey, [source, target]));
    const reported = new Set<string>();
    let has: ((term: string) => boolean) | undefined;
    for (const use of this.findTerms(source)) {
      const { term, targets: expected } = use;
      const wrong = this.forbiddenIn(target, use);
      const isMissing =
        !wrong.length &&
        expected.length > 0 &&
        !expected.some((has ??= this.termTest(source, target))) &&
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
    const terms = [...targets, ...forbidden].map((text) => ({ text }));
    return new TermMatcher(terms, this.languages[1])
      .in(target)
      .filter((each) => !each.terms.some(({ text }) => targets.includes(text)))
      .map(({ terms, start, end }) => ({ text: terms[0].text, inTarget: [start, end] }));
  }

  private termTest(source: string, target: string): (term: string) => boolean {
    const [from, to] = this.languages;
    const written = unitsOf(tokensIn(target, to.descriptor.tag), to);
    const isNegated = tokensIn(source, from.descriptor.tag).some(
      ({ text }) => this.negations?.(text) ?? !this.negations,
    );
    return remembered((term) => hasTerm(written, term, to, isNegated));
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
      !isTitleCase(source) &&
      /^\p{Lu}/u.test(written) &&
      (/^[ -]\p{Lu}/u.test(after) || /\p{L}.*\s\d*\p{Lu}\p{L}*[ -]$/u.test(before));
    if ((isCased && (opens || isTitleCase(source))) || (isInName && (isCased || !opens)))
      return false;
    const [{ readTokens, descriptor }, { grammar }] = this.languages;
    const tokens = [before, written, after].map((text) =>
      tokensIn(text, descriptor.tag).map((each) => lettersOf(each.text)),
    );
    if (!readTokens || !grammar || isCased || tokens[1].length !== 1 || isTitleCase(source))
      return true;
    const isVerb = lexicalClass(readTokens(tokens.flat())[tokens[0].length].wordClass) === 'VERB';
    return targets.some((each) => {
      const classes = grammar
        .readings(each.split(' ')[0])
        .map(({ wordClass }) => lexicalClass(wordClass));
      return (classes.at(0) === 'VERB') === isVerb;
    });
  }
}
