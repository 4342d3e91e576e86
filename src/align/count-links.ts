/**
 * The maximum-likelihood dictionary: p(t|w) is the share of w's occurrences that are linked to t.
 * An occurrence with several links shares itself among them by their strength, and one with none
 * goes to the empty word.
 */
import { NONE, rowsOfPairs, type Dictionary } from '../ptd/dictionary';
import { accumulate } from '../ptd/grouping';
import { release } from '../ptd/grow';
import { UNKNOWN_LANGUAGES } from '../ptd/languages';
import { RowWriter } from '../ptd/row-writer';
import { tabulate } from '../ptd/word-pool';
import type { Text } from './bitext';
import type { Links } from './links';

/** Of translations that were linked equally often, the one with the surer links comes first. */
const TIE_BREAK = 1e-7;

/** A text whose words are in order, with the empty word among them. */
interface SortedText extends Pick<Text, 'tokens' | 'words'> {
  readonly none: number;
}

function sorted({ tokens, words }: Text): SortedText {
  const table = tabulate([...words, NONE]);
  const ranks = new Uint32Array(tokens.length);
  for (let token = 0; token < ranks.length; token++) ranks[token] = table.ranks[tokens[token]];
  return { tokens: ranks, words: table.words, none: table.ranks[words.length] };
}

/** Each word's links, one word after another: their targets, and how much each counts. */
function linksByWord(
  own: SortedText,
  other: SortedText,
  links: Links,
  totals: Float64Array,
): { offsets: Uint32Array; targets: Uint32Array; amounts: Float64Array } {
  const size = links.own.length;
  const offsets = new Uint32Array(own.words.length + 1);
  for (let link = 0; link < size; link++) offsets[own.tokens[links.own[link]] + 1]++;
  const next = accumulate(offsets).slice();
  const [targets, amounts] = [new Uint32Array(size), new Float64Array(size)];
  for (let link = 0; link < size; link++) {
    const place = next[own.tokens[links.own[link]]]++;
    const strength = links.strengths[link];
    targets[place] = other.tokens[links.other[link]];
    amounts[place] = (strength / totals[links.own[link]]) * (1 - TIE_BREAK * (1 - strength));
  }
  return { offsets, targets, amounts };
}

function countOneWay(own: SortedText, other: SortedText, links: Links): Dictionary {
  const totals = new Float64Array(own.tokens.length);
  for (let link = 0; link < links.own.length; link++)
    totals[links.own[link]] += links.strengths[link];
  const [counts, unlinked] = [new Uint32Array(own.words.length), new Uint32Array(own.words.length)];
  for (let token = 0; token < totals.length; token++) {
    counts[own.tokens[token]]++;
    if (totals[token] === 0) unlinked[own.tokens[token]]++;
  }

  const { offsets, targets, amounts } = linksByWord(own, other, links, totals);
  const writer = new RowWriter(other.words, counts.length);
  for (let word = 0; word < counts.length; word++) {
    for (let i = offsets[word]; i < offsets[word + 1]; i++) writer.add(targets[i], amounts[i]);
    if (unlinked[word]) writer.add(other.none, unlinked[word]);
    writer.endRow(own.words[word], counts[word]);
  }
  release(totals, targets, amounts);
  const table = writer.finish(UNKNOWN_LANGUAGES);
  const rows = rowsOfPairs(table);
  return {
    ...table,
    probabilities: table.probabilities.map((sum, pair) => sum / table.counts[rows[pair]]),
  };
}

/** From the source to the target, and back. */
export function countLinks(source: Text, target: Text, links: Links): Dictionary[] {
  const [own, other] = [sorted(source), sorted(target)];
  const dictionaries = [
    countOneWay(own, other, links),
    countOneWay(other, own, { ...links, own: links.other, other: links.own }),
  ];
  release(own.tokens, other.tokens);
  return dictionaries;
}
