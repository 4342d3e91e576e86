/** Both stages, a round at a time. The shards are fixed and merged in order, so any number of threads gives the same links. */
import type { Progress } from '../io/input-file';
import { release } from '../ptd/grow';
import { describeBitext, sentencesOf, type Bitext, type Text } from './bitext';
import { candidatesOf, type SweptCandidates } from './candidates';
import { Crew } from './crew';
import type { Counts } from './link-model';
import type { Links } from './links';
import { UNLINKED } from './sweeper';
import { tuningFor, type Tuning } from './tuning';

/** The share of the time that the first stage takes. */
const FIRST_STAGE = 0.5;

/** Adds the others to the first, or with `base` only how they differ from it. They are spent. */
function sumOf([sum, ...others]: readonly Float32Array[], base?: Float32Array): Float32Array {
  for (const other of others) {
    if (base) for (let i = 0; i < sum.length; i++) sum[i] += other[i] - base[i];
    else for (let i = 0; i < sum.length; i++) sum[i] += other[i];
    release(other);
  }
  if (base) release(base);
  return sum;
}

/** Each shard changed its own copy of the links in `before`, and counted its jumps afresh. */
const merged = (shards: readonly Counts[], before?: Counts): Counts => ({
  links: sumOf(
    shards.map(({ links }) => links),
    before?.links,
  ),
  jumps: shards[0].jumps.map((_, way) => sumOf(shards.map(({ jumps }) => jumps[way]))),
});

async function findCandidates(
  crew: Crew,
  { rounds }: Tuning,
  onProgress: Progress,
): Promise<SweptCandidates[]> {
  async function sweep(before?: Float32Array): Promise<Float32Array> {
    const totals = sumOf(await crew.map((hands, shard) => hands.sweep(shard, before)));
    for (let i = 0; i < totals.length; i++) totals[i] += UNLINKED;
    if (before) release(before);
    return totals;
  }
  let totals = await sweep();
  for (let round = 1; round <= rounds; round++) {
    onProgress(round / (rounds + 2));
    totals = await sweep(totals);
  }
  return crew.map((hands, shard) => hands.collect(shard, totals));
}

async function countCandidates(
  crew: Crew,
  bitext: Bitext,
  swept: readonly SweptCandidates[],
): Promise<Counts> {
  const pairs = swept.reduce((sum, each) => sum + each.pairs, 0);
  const counted = await crew.map((hands, shard) => {
    const [start, end] = sentencesOf(bitext, shard, swept.length).map(
      (sentence) => bitext.source.starts[sentence],
    );
    return hands.count(shard, candidatesOf(swept, start, end), pairs);
  });
  for (const { cells, tokens } of swept) release(cells, tokens);
  return merged(counted);
}

/** Aligns both directions at once. The links come in runs, in the order of their source tokens. */
export async function align(source: Text, target: Text, onProgress: Progress): Promise<Links[]> {
  const tuning = tuningFor(source.tokens.length);
  const bitext = describeBitext(source, target);
  const crew = await Crew.start(bitext, tuning);
  try {
    const swept = await findCandidates(crew, tuning, (done) => onProgress(FIRST_STAGE * done));
    let counts = await countCandidates(crew, bitext, swept);
    for (let round = 1; round < tuning.revisions; round++) {
      onProgress(FIRST_STAGE + ((1 - FIRST_STAGE) * round) / (tuning.revisions + 1));
      counts = merged(await crew.map((hands, shard) => hands.revise(shard, counts)), counts);
    }
    return await crew.map((hands, shard) => hands.decode(shard, counts));
  } finally {
    crew.stop();
  }
}
