/** Makes a starter's tables from the evidence. pool.ts has the recipe. */
import type { Item } from '../../src/item/item';
import { modelName, NO_ANALYSER, type Model } from '../../src/item/models';
import { DictionaryBuilder } from '../../src/ptd/builder';
import { findEntry, withLanguages, type Dictionary } from '../../src/ptd/dictionary';
import { choosePairs, shippedSide } from './choose';
import type { Evidence } from './evidence';
import { SOURCES } from './languages';
import { pool } from './pool';
import { sensesTable } from './senses';

/** The most words that share a reading. */
const HOMOPHONES = 3;

/** From each form, or other spelling, to its headwords. */
function formsTable({ lemmas, words }: Evidence, side: number, dictionary: Dictionary): Dictionary {
  const spellings = [...words[side].labels.values()]
    .flat()
    .flatMap(({ word, forms = [] }) => forms.map((form) => [form, word]));
  const headwords = new Map<string, Map<string, number>>();
  for (const [form, lemma] of [...lemmas[side], ...spellings]) {
    const count = form !== lemma && findEntry(dictionary, lemma)?.count;
    if (count)
      headwords.set(form, (headwords.get(form) ?? new Map<string, number>()).set(lemma, count));
  }
  const builder = new DictionaryBuilder();
  for (const [form, counts] of headwords) {
    const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, HOMOPHONES);
    commonest.forEach(([lemma], rank) =>
      builder.add(builder.words.idOf(form), builder.targets.idOf(lemma), 2 ** -rank),
    );
  }
  return builder.finish((kept) => kept);
}

export function starterFrom(evidence: Evidence): Omit<Item, 'about'> {
  const { words, lemmas, frequencies, witnesses, inflected } = evidence;
  const pooled = [0, 1].map((side) => {
    // The way back from “going” must not crowd the entry of “ir”.
    const everyday = inflected.map(([, form], count) =>
      side && !words[1].isMostlyForm(form) ? 0 : count,
    );
    for (const [pair, count] of witnesses.everyday) everyday.add(pair, count);
    return pool({ ...witnesses, everyday }, side);
  });
  const chosen = choosePairs(pooled, frequencies, SOURCES[words[1].tag].headwords);
  const dictionaries = pooled.map((each, side) =>
    withLanguages(shippedSide(chosen, each, frequencies[side], side), {
      from: words[side].tag,
      to: words[1 - side].tag,
    }),
  );

  const models: Record<string, Model> = {};
  dictionaries.forEach((dictionary, side) => {
    models[modelName('senses', side)] = {
      analyser: NO_ANALYSER,
      table: sensesTable(dictionary, side, evidence),
    };
    if (lemmas[side].size)
      models[modelName('forms', side)] = {
        analyser: NO_ANALYSER,
        table: formsTable(evidence, side, dictionary),
      };
  });
  return { dictionaries, models };
}
