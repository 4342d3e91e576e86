/**
 * An arc-standard dependency parser with a beam (after Zhang and Nivre, 2011). Words move onto a stack,
 * and an arc joins the two subtrees on top. It finds the heads; `labeller.ts` names the relations.
 */
import { parseFeats } from '../feats';
import type { Reading } from '../language';
import { plainWord } from '../spelling';
import { actionsOf, hashText, search, type Task, type Weights } from './search';

export const SHIFT = 0;
export const LEFT_ARC = 1;
export const RIGHT_ARC = 2;
export const PARSER_BEAM = 8;

/** A tagged word, as hashes. */
export interface ParserWord {
  readonly word: number;
  readonly lemma: number;
  readonly tag: number;
  /** The class with the features that tell its part in a sentence. */
  readonly kind: number;
  /** The word itself if it is a function word, and otherwise its class. */
  readonly marker: number;
  readonly gender: number;
  readonly number: number;
  readonly case: number;
  /** How many punctuation marks and verbs come before it. */
  readonly marks: number;
  readonly verbs: number;
}

const FUNCTION_CLASSES = ['ADP', 'AUX', 'CCONJ', 'PART', 'PUNCT', 'SCONJ'];
// prettier-ignore
export const NO_PARSER_WORD: ParserWord = { word: 0, lemma: 0, tag: 0, kind: 0, marker: 0, gender: 0, number: 0, case: 0, marks: 0, verbs: 0 };

export function parserWords(forms: readonly string[], readings: readonly Reading[]): ParserWord[] {
  let [marks, verbs] = [0, 0];
  return readings.map(({ lemma, wordClass, feats }, i) => {
    const {
      Case = '',
      Gender = '',
      Number: number = '',
      VerbForm = '',
      PronType = '',
      Poss = '',
    } = parseFeats(feats);
    const hashed = (text: string): number => (text ? hashText(text) : 0);
    const word = {
      word: hashText(plainWord(forms[i]).replace(/\d/g, '0')),
      lemma: hashText(lemma),
      tag: hashText(wordClass),
      kind: hashText(wordClass + Case + VerbForm + PronType + Poss),
      marker: hashText(FUNCTION_CLASSES.includes(wordClass) ? lemma : wordClass + PronType),
      gender: hashed(Gender),
      number: hashed(number),
      case: hashed(Case),
      marks,
      verbs,
    };
    if (wordClass === 'PUNCT') marks++;
    if (wordClass === 'VERB' || wordClass === 'AUX') verbs++;
    return word;
  });
}

/** For gender, number and case: unknown, different or the same. */
export function agreement(a: ParserWord, b: ParserWord): number {
  const one = (x: number, y: number): number => (x && y ? (x === y ? 2 : 1) : 0);
  return 9 * one(a.gender, b.gender) + 3 * one(a.number, b.number) + one(a.case, b.case);
}

export const distanceBand = (distance: number): number =>
  distance < 5 ? distance : distance < 8 ? 5 : distance < 13 ? 6 : 7;

/** A subtree on the stack. States share what lies below. */
class Subtree {
  constructor(
    readonly position: number,
    readonly head: ParserWord,
    readonly below: Subtree | null,
    /** The outermost two dependents on each side. */
    readonly left: Subtree | null = null,
    readonly left2: Subtree | null = null,
    readonly right: Subtree | null = null,
    readonly right2: Subtree | null = null,
    /** The classes of all the dependents on each side, as a set of bits. */
    readonly lefts = 0,
    readonly rights = 0,
  ) {}
}

interface Parsing {
  readonly top: Subtree | null;
  readonly next: number;
}

const EMPTY = new Subtree(-1, NO_PARSER_WORD, null);
const bitOf = ({ head }: Subtree): number => 1 << ((head.tag >>> 0) % 31);

export function parsingTask(words: readonly ParserWord[]): Task<Parsing> {
  const at = (i: number): ParserWord => (i < 0 || i >= words.length ? NO_PARSER_WORD : words[i]);
  return {
    start: { top: null, next: 0 },
    steps: 2 * words.length - 1,
    actions: 3,
    allows: ({ top, next }, action) =>
      action === SHIFT ? next < words.length : Boolean(top?.below),
    next({ top, next }, action) {
      if (action === SHIFT || !top?.below)
        return { top: new Subtree(next, words[next], top), next: next + 1 };
      const under = top.below;
      return {
        next,
        top:
          action === LEFT_ARC
            ? new Subtree(
                top.position,
                top.head,
                under.below,
                under,
                top.left,
                top.right,
                top.right2,
                top.lefts | bitOf(under),
                top.rights,
              )
            : new Subtree(
                under.position,
                under.head,
                under.below,
                under.left,
                under.left2,
                top,
                under.right,
                under.lefts,
                under.rights | bitOf(top),
              ),
      };
    },
    // s0, s1 and s2 are the stack from its top, and b0, b1 and b2 the words to come.
    describe({ top, next }, features) {
      const t0 = top ?? EMPTY;
      const t1 = t0.below ?? EMPTY;
      const t2 = t1.below ?? EMPTY;
      const s0 = t0.head;
      const s1 = t1.head;
      const s2 = t2.head;
      const b0 = at(next);
      const b1 = at(next + 1);
      const b2 = at(next + 2);
      const left0 = (t0.left ?? EMPTY).head;
      const left1 = (t1.left ?? EMPTY).head;
      const right0 = (t0.right ?? EMPTY).head;
      const right1 = (t1.right ?? EMPTY).head;
      const inner0 = (t0.left2 ?? EMPTY).head;
      const inner1 = (t1.left2 ?? EMPTY).head;
      const distance = distanceBand(t0.position - t1.position);
      const tags = (s0.tag + Math.imul(s1.tag, 31)) | 0;
      const kinds = (s0.kind + Math.imul(s1.kind, 31)) | 0;

      features.add(s0.word);
      features.add(s0.lemma, s0.tag);
      features.add(s0.kind);
      features.add(s1.word);
      features.add(s1.lemma, s1.tag);
      features.add(s1.kind);
      features.add(b0.word);
      features.add(b0.kind);
      features.add(b1.word);

      features.add(tags);
      features.add(kinds);
      features.add(s0.lemma, s1.lemma);
      features.add(s0.lemma, s1.kind);
      features.add(s0.kind, s1.lemma);
      features.add(s0.word, tags);
      features.add(s1.word, tags);
      features.add(s0.kind, b0.kind);
      features.add(s0.lemma, b0.marker);
      features.add(s0.word, b0.word);
      features.add(s0.tag, b0.word);
      features.add(tags, agreement(s0, s1));
      features.add(s0.tag, b0.tag, agreement(s0, b0));
      features.add(tags, agreement(s0, s1), agreement(s0, s2), s2.tag);

      features.add(tags, b0.tag);
      features.add(kinds, b0.marker);
      features.add(s0.lemma, s1.tag, b0.tag);
      features.add(s0.tag, b0.tag, b1.tag);
      features.add(s0.kind, b0.marker, b1.kind);
      features.add(tags, b0.marker, b1.marker);
      features.add(s0.tag, b0.tag, b1.tag, b2.tag);
      features.add(tags, s2.tag);
      features.add(kinds, s2.kind);
      features.add(s0.marker, s1.marker, s2.marker);
      features.add(s0.kind, s1.marker, s2.lemma);
      features.add(tags, s2.tag, b0.tag);
      features.add(tags, s2.tag, (t2.below ?? EMPTY).head.tag);

      features.add(tags, distance);
      features.add(s0.lemma, distance);
      features.add(s1.lemma, distance);
      features.add(tags, Math.min(3, s0.marks - s1.marks), Math.min(3, s0.verbs - s1.verbs));
      features.add(tags, at(t1.position + 1).tag, at(t0.position - 1).tag);
      features.add(tags, at(t1.position - 1).tag, at(t0.position + 1).tag);
      features.add(s0.kind, b0.marker, Math.min(2, at(words.length - 1).verbs - b0.verbs));

      features.add(s0.kind, left0.marker);
      features.add(s0.lemma, left0.marker);
      features.add(s1.kind, left1.marker);
      features.add(s0.tag, right0.marker);
      features.add(s1.tag, right1.marker);
      features.add(tags, left0.marker);
      features.add(tags, left1.marker);
      features.add(tags, right0.marker);
      features.add(tags, right1.marker);
      features.add(kinds, left0.marker, left1.marker);
      features.add(s1.lemma, left0.marker, s0.tag);
      features.add(s1.lemma, left0.marker, s0.lemma);
      features.add(s1.tag, left0.marker, s0.lemma);
      features.add(s2.lemma, left0.marker, s0.tag);
      features.add(tags, left0.marker, inner0.marker);
      features.add(tags, left1.marker, inner1.marker);
      features.add(tags, left0.marker, distance);
      features.add(tags, left0.marker, right1.tag);
      features.add(tags, left0.marker, s2.tag, left1.marker);
      features.add(tags, left0.marker, b0.marker);
      features.add(tags, inner0.marker, left1.marker);
      features.add(tags, right0.tag, (t0.right2 ?? EMPTY).head.tag);
      features.add(tags, right1.tag, (t1.right2 ?? EMPTY).head.tag);
      features.add(tags, (t1.right?.left ?? EMPTY).head.marker, left0.marker);
      features.add(s0.tag, (t0.right?.left ?? EMPTY).head.marker, b0.marker);
      features.add(s0.kind, left0.marker, b0.marker);
      features.add(s0.lemma, right0.tag, b0.marker);

      features.add(s0.kind, t0.lefts);
      features.add(s1.kind, t1.lefts);
      features.add(s0.tag, t0.rights, b0.marker);
      features.add(s1.kind, t1.rights, s0.tag);
      features.add(s1.lemma, t1.rights);
      features.add(tags, t0.lefts);
      features.add(tags, t1.lefts);
      features.add(tags, t0.lefts, t1.lefts);
      features.add(s0.kind, t0.lefts, b0.kind);
    },
  };
}

/** For each word, the index of its head, or -1 for the root. */
export function parse(words: readonly ParserWord[], weights: Weights): number[] {
  const heads = words.map(() => -1);
  const stack: number[] = [];
  let next = 0;
  for (const action of actionsOf(search(parsingTask(words), weights, PARSER_BEAM))) {
    if (action === SHIFT) stack.push(next++);
    else heads[stack.splice(action === LEFT_ARC ? -2 : -1, 1)[0]] = stack[stack.length - 1];
  }
  return heads;
}
