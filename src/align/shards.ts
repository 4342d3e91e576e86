import { sentencesOf, type Bitext } from './bitext';
import { gatherCandidates, type Candidates, type SweptCandidates } from './candidates';
import { LinkModel, type Counts } from './link-model';
import type { Links } from './links';
import { Sweeper } from './sweeper';
import type { Tuning } from './tuning';

/** The shards that one thread works on. A shard has some of the stems in the first stage, and some of the sentences in the second. */
export class Shards {
  private job!: { bitext: Bitext; tuning: Tuning };
  private readonly sweepers = new Map<number, Sweeper>();
  private readonly models = new Map<number, LinkModel>();

  start(bitext: Bitext, tuning: Tuning): void {
    this.job = { bitext, tuning };
  }

  sweep(shard: number, totals?: Float32Array): Float32Array {
    if (!totals) this.sweepers.set(shard, new Sweeper(this.job.bitext, shard, this.job.tuning));
    return started(this.sweepers, shard).train(totals);
  }

  collect(shard: number, totals: Float32Array): SweptCandidates {
    const sweeper = started(this.sweepers, shard);
    this.sweepers.delete(shard);
    return gatherCandidates(this.job.bitext, sweeper.size, (found) =>
      sweeper.collect(totals, found),
    );
  }

  count(shard: number, candidates: Candidates, pairs: number): Counts {
    const { bitext, tuning } = this.job;
    const model = new LinkModel(
      bitext,
      sentencesOf(bitext, shard, tuning.shards),
      candidates,
      tuning,
    );
    this.models.set(shard, model);
    return model.firstCounts(pairs);
  }

  revise(shard: number, counts: Counts): Counts {
    return started(this.models, shard).revise(counts);
  }

  decode(shard: number, counts: Counts): Links {
    const model = started(this.models, shard);
    this.models.delete(shard);
    return model.decode(counts);
  }
}

function started<T>(stages: ReadonlyMap<number, T>, shard: number): T {
  const stage = stages.get(shard);
  if (!stage) throw new Error(`shard ${shard} has not started this stage`);
  return stage;
}
