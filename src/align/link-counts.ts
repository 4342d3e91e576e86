/**
 * The maximum-likelihood dictionary: p(t|w) is the share of w's occurrences that are linked to t.
 * An occurrence with several links shares itself among them by their strength, and one with none
 * goes to the empty word.
 */
import { NONE, rowsOfPairs, type Dictionary } from '../ptd/dictionary';
import { accumulate } from '../ptd/grouping';
import { release } from '../ptd/grow';
import type { Languages } from '../ptd/languages';
import { RowWriter } from '../ptd/row-writer';
import { tabulate, type SortedWords } from '../ptd/word-pool';
import type { Links } from './links';

/** Of translations that were linked equally often, the one with the surer links comes first. */
const TIE_BREAK = 1e-7;

/** Word `w` has the targets and amounts from `offsets[w]` up to `offsets[w + 1]`. */
interface Rows {
  readonly offsets: Uint32Array;
  readonly targets: Uint32Array;
  readonly amounts: Float64Array;
}

/** One side of a part. */
export interface Tokens {
  readonly tokens: Int32Array;
  /** How many words its vocabulary has by now. */
  readonly words: number;
}

/** One direction's links, added up over the parts. */
export class LinkCounts {
  private rows: Rows = {
    offsets: new Uint32Array(1),
    targets: new Uint32Array(0),
    amounts: new Float64Array(0),
  };
  /** By word. */
  private counts = new Float64Array(0);
  private unlinked = new Float64Array(0);

  add(own: Tokens, other: Tokens, links: Links): void {
    const totals = new Float64Array(own.tokens.length);
    for (let link = 0; link < links.own.length; link++)
      totals[links.own[link]] += links.strengths[link];
    const [counts, unlinked] = [this.counts, this.unlinked].map((old) => {
      const column = new Float64Array(own.words);
      column.set(old);
      return column;
    });
    for (let token = 0; token < totals.length; token++) {
      counts[own.tokens[token]]++;
      if (totals[token] === 0) unlinked[own.tokens[token]]++;
    }
    [this.counts, this.unlinked] = [counts, unlinked];
    const listed = withLinks(this.rows, own, other, links, totals);
    release(totals, this.rows.targets, this.rows.amounts);
    this.rows = summed(listed, other.words);
  }

  /** The tables are `tableOf` each side's spellings. */
  dictionary(own: SortedWords, other: SortedWords, languages: Languages): Dictionary {
    const { offsets, targets, amounts } = this.rows;
    const none = other.ranks[other.ranks.length - 1];
    const inOrder = new Int32Array(own.words.length).fill(-1);
    this.counts.forEach((_, word) => (inOrder[own.ranks[word]] = word));
    const writer = new RowWriter(other.words, targets.length + inOrder.length);
    inOrder.forEach((word, rank) => {
      if (word < 0) return;
      for (let i = offsets[word]; i < offsets[word + 1]; i++)
        writer.add(other.ranks[targets[i]], amounts[i]);
      if (this.unlinked[word]) writer.add(none, this.unlinked[word]);
      writer.endRow(own.words[rank], this.counts[word]);
    });
    const table = writer.finish(languages);
    const rows = rowsOfPairs(table);
    return {
      ...table,
      probabilities: table.probabilities.map((sum, pair) => sum / table.counts[rows[pair]]),
    };
  }
}

/** A side's words in order, with the empty word among them. */
export const tableOf = (spellings: readonly string[]): SortedWords =>
  tabulate([...spellings, NONE]);

/** Each word's old row, followed by its new links one by one. */
function withLinks(
  old: Rows,
  own: Tokens,
  other: Tokens,
  links: Links,
  totals: Float64Array,
): Rows {
  const offsets = new Uint32Array(own.words + 1);
  for (let word = 1; word < old.offsets.length; word++)
    offsets[word] = old.offsets[word] - old.offsets[word - 1];
  for (let link = 0; link < links.own.length; link++) offsets[own.tokens[links.own[link]] + 1]++;
  const next = accumulate(offsets).slice();
  const [targets, amounts] = [new Uint32Array(next[own.words]), new Float64Array(next[own.words])];
  for (let word = 0; word + 1 < old.offsets.length; word++)
    for (let i = old.offsets[word]; i < old.offsets[word + 1]; i++) {
      targets[next[word]] = old.targets[i];
      amounts[next[word]++] = old.amounts[i];
    }
  for (let link = 0; link < links.own.length; link++) {
    const place = next[own.tokens[links.own[link]]]++;
    const strength = links.strengths[link];
    targets[place] = other.tokens[links.other[link]];
    amounts[place] = (strength / totals[links.own[link]]) * (1 - TIE_BREAK * (1 - strength));
  }
  return { offsets, targets, amounts };
}

/** With each target once in a row. The given rows are spent. */
function summed({ offsets, targets, amounts }: Rows, targetCount: number): Rows {
  const places = new Int32Array(targetCount).fill(-1);
  let size = 0;
  for (let word = 0, i = 0; word + 1 < offsets.length; offsets[++word] = size) {
    for (const end = offsets[word + 1]; i < end; i++) {
      const target = targets[i];
      if (places[target] >= offsets[word]) amounts[places[target]] += amounts[i];
      else {
        places[target] = size;
        targets[size] = target;
        amounts[size++] = amounts[i];
      }
    }
  }
  const rows = { offsets, targets: targets.slice(0, size), amounts: amounts.slice(0, size) };
  release(targets, amounts);
  return rows;
}
