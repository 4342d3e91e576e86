/**
 * The kernel's entry: the shards that one thread works on. A shard has some of the stems in the first
 * stage, and some of the sentences in the second. This folder is AssemblyScript; see docs/aligner.md.
 */
import { Candidates, Parcel } from './candidates';
import { CLASS_PAIRS } from './class-pairs';
import { placeTable } from './closeness';
import { Direction } from './direction';
import { Bitext, firstSentenceOf } from './bitext';
import { GivenBitext, Tuning } from './given';
import { Links } from './link-list';
import { Counts, LinkModel } from './link-model';
import { Occurrences } from './occurrences';
import { Received } from './received';
import { Sweeper, targetStemsOf } from './sweeper';

class Job {
  readonly sweepers: Map<i32, Sweeper> = new Map<i32, Sweeper>();
  readonly models: Map<i32, LinkModel> = new Map<i32, LinkModel>();

  constructor(
    readonly bitext: Bitext,
    readonly tuning: Tuning,
    readonly targetStems: StaticArray<i32>,
    readonly places: StaticArray<f32>,
    readonly source: Direction,
    readonly target: Direction,
  ) {}
}

let job!: Job;

export function start(given: GivenBitext, tuning: Tuning): void {
  const bitext = new Bitext(given);
  const source = new Direction(bitext.source, CLASS_PAIRS);
  const target = new Direction(bitext.target, source.end);
  job = new Job(
    bitext,
    tuning,
    targetStemsOf(bitext),
    placeTable(tuning.diagonalPull),
    source,
    target,
  );
}

export function sweep(shard: i32, totals: StaticArray<f32> | null): Float32Array {
  if (!totals) {
    const occurrences = new Occurrences(job.bitext, job.places, shard, job.tuning.shards);
    job.sweepers.set(shard, new Sweeper(job.bitext, job.targetStems, job.places, occurrences));
  }
  return job.sweepers.get(shard).train(totals);
}

/** A parcel for each shard. */
export function collect(shard: i32, totals: StaticArray<f32>): Parcel[] {
  const candidates = new Candidates(job.bitext, job.tuning.shards);
  job.sweepers.get(shard).collect(totals, candidates);
  job.sweepers.delete(shard);
  return candidates.parcels();
}

/** From a parcel of each shard. */
export function count(shard: i32, parcels: Parcel[]): Counts {
  const side = job.bitext.source;
  const start = firstSentenceOf(side, shard, job.tuning.shards);
  const end = firstSentenceOf(side, shard + 1, job.tuning.shards);
  const received = new Received(parcels, side.starts[start], side.starts[end]);
  job.models.set(shard, new LinkModel(job.source, job.target, start, end, received, job.tuning));
  return job.models.get(shard).firstCounts();
}

export function revise(shard: i32, counts: Counts): Counts {
  return job.models.get(shard).revise(counts);
}

export function decode(shard: i32, counts: Counts): Links {
  const model = job.models.get(shard);
  job.models.delete(shard);
  return model.decode(counts);
}
