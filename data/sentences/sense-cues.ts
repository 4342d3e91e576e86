/**
 * Which neighbours tell an English word's sense. A translation narrows a use down to the senses that
 * it has, and the translations of one sentence into several languages narrow it further.
 */
import { openAll } from '../../src/cli/files';
import { openItem } from '../../src/engine/items/open-item';
import { readPtd } from '../../src/formats/ptd/read';
import { isOpenClass } from '../../src/language/closed-classes';
import { SortedLines } from '../../src/language/pack/sorted-lines';
import { cuesAt } from '../../src/language/pack/usage';
import { withSenses } from '../../src/lookup/lexicon';
import { remembered } from '../../src/text/remembered';
import { everydayPairs } from '../starters/corpus';
import type { Folders } from '../starters/folders';

interface Use {
  readonly cues: readonly string[];
  /** For each of its translations, the senses that it has. */
  readonly witnesses: number[][];
}

const USES = { least: 8, most: 1500 };
const FITTING = { epochs: 6, rate: 0.35, l2: 0.6 };
const LEAST = { cueUses: 2, weight: 0.4, share: 0.01 };
/** The chance of a translation that a sense does not list. */
const STRAY = 0.03;

/** By lemma, and then by sentence and position. */
async function usesIn(
  folders: Folders,
  languages: readonly string[],
): Promise<Map<string, Map<string, Use>>> {
  const uses = new Map<string, Map<string, Use>>();
  for (const language of languages) {
    const [file] = await openAll([`public/starters/en-${language}.ptd.gz`]);
    const lexicon = openItem(await readPtd(file)).lexicon(0);
    const entryOf = remembered((lemma) => withSenses(lexicon, lemma));
    for (const { sides, links } of await everydayPairs(folders, language)) {
      const tokens = sides[0].map(({ form, lemma }) => ({ lower: form, lemma }));
      const text = tokens.map(({ lower }) => lower).join(' ');
      for (let i = 0; i < links.length; i += 2) {
        const [{ lemma, wordClass }, other] = [sides[0][links[i]], sides[1][links[i + 1]]];
        if (!isOpenClass(wordClass)) continue;
        const listed = (await entryOf(lemma)).find(({ word }) => word === other.lemma);
        const senses = listed?.meanings?.flatMap((place) => place.links) ?? [];
        if (senses.length === 0) continue;
        const own = uses.get(lemma) ?? new Map<string, Use>();
        const key = `${links[i]} ${text}`;
        if (!own.has(key) && own.size < USES.most)
          uses.set(lemma, own.set(key, { cues: cuesAt(tokens, links[i]), witnesses: [] }));
        own.get(key)?.witnesses.push(senses);
      }
    }
  }
  return uses;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const scaled = (values: readonly number[], total = sum(values)): number[] =>
  values.map((each) => each / total);

/** A softmax over the senses, by AdaGrad on the likelihood of the translations. The empty cue is always there. */
function fit(uses: readonly Use[], senses: readonly number[]): Map<string, number[]> {
  const counts = new Map<string, number>();
  for (const cue of uses.flatMap(({ cues }) => ['', ...cues]))
    counts.set(cue, (counts.get(cue) ?? 0) + 1);
  const rows = new Map(
    [...counts].flatMap(([cue, count]) =>
      count < LEAST.cueUses
        ? []
        : [[cue, { count, weights: senses.map(() => 0), squares: senses.map(() => 0.1) }]],
    ),
  );
  const examples = uses.map(({ cues, witnesses }) => ({
    rows: ['', ...cues].flatMap((cue) => rows.get(cue) ?? []),
    fits: senses.map((sense) => STRAY ** witnesses.filter((each) => !each.includes(sense)).length),
  }));
  const shares = senses.map(() => 0);
  for (let epoch = 1; epoch <= FITTING.epochs; epoch++)
    for (const { rows: own, fits } of examples) {
      const p = scaled(senses.map((_, k) => Math.exp(sum(own.map(({ weights }) => weights[k])))));
      const given = scaled(p.map((each, k) => each * fits[k]));
      for (const { count, weights, squares } of own)
        weights.forEach((weight, k) => {
          const gradient = given[k] - p[k] - (FITTING.l2 * weight) / count;
          weights[k] += (FITTING.rate * gradient) / Math.sqrt((squares[k] += gradient ** 2));
        });
      if (epoch === FITTING.epochs) given.forEach((each, k) => (shares[k] += each / uses.length));
    }
  return new Map([
    ...[...rows].map(([cue, { weights }]) => [cue, weights] as const),
    ['#', shares.map((share) => Math.log(share + LEAST.share))],
  ]);
}

/** As `UsageFile` has them. */
export async function senseCues(folders: Folders, languages: readonly string[]): Promise<string> {
  const lines = new Map<string, string>();
  for (const [lemma, own] of await usesIn(folders, languages)) {
    const uses = [...own.values()];
    const senses = [...new Set(uses.flatMap(({ witnesses }) => witnesses.flat()))];
    if (uses.length < USES.least || senses.length < 2) continue;
    for (const [cue, weights] of fit(uses, senses)) {
      const kept = senses.flatMap((sense, k) =>
        /^#?$/.test(cue) || Math.abs(weights[k]) >= LEAST.weight
          ? `${sense}:${weights[k].toFixed(1)}`
          : [],
      );
      if (kept.length) lines.set(`${lemma} ${cue}`, kept.join(' '));
    }
  }
  return SortedLines.join(lines);
}
