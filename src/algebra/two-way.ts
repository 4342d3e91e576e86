import { rowsOfPairs, type Dictionary } from '../ptd/dictionary';
import { groupByKey } from '../ptd/grouping';
import { checkReverse } from './languages';
import { locateWords } from './merge-words';
import { select } from './select';

/** Keeps the translations `t` of `w` for which `reverse` gives `w` as a translation of `t`. */
export function keepTwoWay(dictionary: Dictionary, reverse: Dictionary): Dictionary {
  checkReverse(dictionary, reverse);
  const reverseIds = locateWords(dictionary.words, reverse.targets);
  const reverseRows = locateWords(dictionary.targets, reverse.words);
  const rowOfPair = rowsOfPairs(reverse);
  const { offsets, members } = groupByKey(reverse.targetIds, reverse.targets.length);
  // For each of the reverse's rows, the last of our words that it leads back to.
  const leadsBackTo = new Int32Array(reverse.words.length).fill(-1);

  function markWaysBack(row: number): boolean {
    const id = reverseIds[row];
    if (id < 0) return false;
    for (let i = offsets[id]; i < offsets[id + 1]; i++) leadsBackTo[rowOfPair[members[i]]] = row;
    return true;
  }

  return select(dictionary, markWaysBack, (row, pair) => {
    const back = reverseRows[dictionary.targetIds[pair]];
    return back >= 0 && leadsBackTo[back] === row;
  });
}
