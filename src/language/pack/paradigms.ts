/** A pack's ways of inflecting. Each is parsed when a word first needs it. */
import { Numbering } from '../../text/numbering';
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

const TABLES_REMEMBERED = 100;

export class Paradigms {
  /** Each `prefix ⇥ suffix` of the paradigms that were opened. */
  private readonly affixes = new Numbering();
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
    return this.affixes.find(`${prefix}\t${suffix}`) ?? -1;
  }

  affixesOf(number: number): [prefix: string, suffix: string] {
    return this.affixes.list[number].split('\t') as [string, string];
  }

  readonly cellsIn = remembered((json) => (JSON.parse(json) as Paradigm).cells, TABLES_REMEMBERED);

  private open(id: number): OpenParadigm {
    const json = this.lines[id];
    const { cells, ...paradigm } = JSON.parse(json) as Paradigm;
    const byAffixes = new Map<number, number[]>();
    for (const [feats, prefix, suffix] of cells) {
      const key = this.affixes.idOf(`${prefix}\t${suffix}`);
      byAffixes.set(key, byAffixes.get(key)?.concat(feats) ?? [feats]);
    }
    const lemmaAffixes = this.affixes.idOf(paradigm.lemma.join('\t'));
    return { json, byAffixes, lemmaAffixes, ...paradigm };
  }
}
