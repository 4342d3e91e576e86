/**
 * The maximum-likelihood dictionary: p(t|w) is the share of w's occurrences that are linked to t.
 * An occurrence with several links shares itself among them by their strength, and one with none
 * goes to the empty word.
 */
import { DictionaryBuilder } from '../ptd/builder';
import { NONE, rowsOfPairs, type Dictionary } from '../ptd/dictionary';
import type { Text } from './bitext';
import type { Links } from './links';

/** Of translations that were linked equally often, the one with the surer links comes first. */
const TIE_BREAK = 1e-7;

export function countLinks(own: Text, other: Text, links: Links): Dictionary {
  const builder = new DictionaryBuilder();
  const [wordIds, targetIds] = [builder.words.idsOf(own.words), builder.targets.idsOf(other.words)];
  const none = builder.targets.idOf(NONE);
  const totals = new Float64Array(own.tokens.length);
  links.own.forEach((token, link) => (totals[token] += links.strengths[link]));
  const counts = new Uint32Array(own.words.length);
  const unlinked = new Uint32Array(own.words.length);
  own.tokens.forEach((word, token) => {
    counts[word]++;
    if (totals[token] === 0) unlinked[word]++;
  });

  links.own.forEach((token, link) => {
    builder.add(
      wordIds[own.tokens[token]],
      targetIds[other.tokens[links.other[link]]],
      (links.strengths[link] / totals[token]) * (1 - TIE_BREAK * (1 - links.strengths[link])),
    );
  });
  counts.forEach((count, word) => {
    builder.setCount(wordIds[word], count);
    if (unlinked[word]) builder.add(wordIds[word], none, unlinked[word]);
  });
  return fromCounts(builder.finish((kept, more) => kept + more));
}

function fromCounts(table: Dictionary): Dictionary {
  const rows = rowsOfPairs(table);
  return {
    ...table,
    probabilities: table.probabilities.map((links, pair) => links / table.counts[rows[pair]]),
  };
}
