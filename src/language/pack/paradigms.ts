/** A pack's ways of inflecting. Each is parsed when a word first needs it. */
import { remembered } from '../../text/remembered';
import type { Paradigm } from './words-file';

/** Only tables need the cells, which are large, so they stay as text. */
export interface OpenParadigm extends Omit<Paradigm, 'cells'> {
  readonly json: string;
  /** A number of `Paradigms.affixes`. */
  readonly lemmaAffixes: number;
  /** From such numbers to the features of the forms that have them. */
  readonly byAffixes: ReadonlyMap<number, readonly number[]>;
}

/** Paradigms, each with a band of frequency or a count. */
export type Listed = readonly (readonly [OpenParadigm, number])[];

type Affixes = readonly [prefix: string, suffix: string];

const TABLES_REMEMBERED = 100;

export class Paradigms {
  /** Those of the paradigms that were opened, and their numbers by prefix and suffix. */
  private readonly affixes: Affixes[] = [];
  private readonly numbers = new Map<string, Map<string, number>>();
  private readonly opened: OpenParadigm[] = [];

  constructor(private readonly lines: readonly string[]) {}

  /** From `id:value id:value`. */
  listed(list?: string): Listed {
    return (list?.split(' ') ?? []).map((each) => {
      const id = Number.parseInt(each);
      return [(this.opened[id] ??= this.open(id)), Number(each.slice(each.indexOf(':') + 1))];
    });
  }

  /** -1 if no paradigm that was opened has them. */
  numberOf(prefix: string, suffix: string): number {
    return this.numbers.get(prefix)?.get(suffix) ?? -1;
  }

  affixesOf(number: number): Affixes {
    return this.affixes[number];
  }

  private numbered(prefix: string, suffix: string): number {
    if (!this.numbers.has(prefix)) this.numbers.set(prefix, new Map());
    if (this.numberOf(prefix, suffix) < 0)
      this.numbers.get(prefix)?.set(suffix, this.affixes.push([prefix, suffix]) - 1);
    return this.numberOf(prefix, suffix);
  }

  readonly cellsIn = remembered((json) => (JSON.parse(json) as Paradigm).cells, TABLES_REMEMBERED);

  private open(id: number): OpenParadigm {
    const json = this.lines[id];
    const { cells, ...paradigm } = JSON.parse(json) as Paradigm;
    const byAffixes = new Map<number, number[]>();
    for (const [feats, prefix, suffix] of cells) {
      const key = this.numbered(prefix, suffix);
      byAffixes.set(key, byAffixes.get(key)?.concat(feats) ?? [feats]);
    }
    const lemmaAffixes = this.numbered(...paradigm.lemma);
    return { json, byAffixes, lemmaAffixes, ...paradigm };
  }
}
