import { Cancelled, libraryWorker } from '../../../workers/client.svelte';
import { toFailure } from '../../engine/failure';
import { languagesOfSide } from '../../item/item';
import type { Searched, StoredItem, TermSetup } from '../../store/records';
import { shippedPatterns } from '../../terminology/patterns/shipped';
import { searchedIn } from '../state/view';
import { Job } from '../state/jobs.svelte';
import { library } from '../state/library.svelte';
import type { Desk } from './desk.svelte';

/** Brings a desk its terms, as the item's setup asks. */
export class Finder {
  remarks = $state.raw<readonly string[]>([]);
  problem = $state('');
  /** The last search failed or was cancelled. */
  isUnfinished = $state(false);
  isReady = $state(false);
  private setup = $state.raw<TermSetup>();
  private job?: Job;

  constructor(
    private readonly item: StoredItem,
    private readonly desk: Desk,
  ) {}

  get patterns(): string {
    return this.setup?.patterns ?? shippedPatterns(this.item.languages);
  }

  /** The other dictionaries of the same languages, switched on or not. */
  get glossaries(): Searched[] {
    const { id, languages } = this.item;
    return searchedIn(
      { ...languagesOfSide(languages, this.desk.direction.side), only: null, isBack: false },
      library.items.map((each) => ({ ...each, enabled: each.id !== id })),
    );
  }

  get hiding(): Searched | undefined {
    return this.glossaries.find(({ item }) => item.id === this.setup?.hides);
  }

  async load(): Promise<void> {
    this.stop();
    const { desk } = this;
    const job = (this.job = new Job());
    [this.problem, this.isUnfinished] = ['', false];
    try {
      const [setups] = await Promise.all([
        libraryWorker.call('readTermSetups'),
        desk.loadReviews(),
      ]);
      if (job !== this.job) return;
      this.setup = setups.find(({ itemId }) => itemId === this.item.id);
      await job.run('Finding terms', async (worker) => {
        const { terms, remarks } = await worker.call(
          'listStoredTerms',
          desk.direction,
          this.patterns,
        );
        const glossary = this.hiding && { itemId: this.hiding.item.id, side: this.hiding.side };
        const known = glossary
          ? await worker.call(
              'termsInGlossary',
              glossary,
              terms.map(({ forms }) => forms),
            )
          : [];
        [desk.terms, desk.hidden] = [terms, new Set(terms.filter((_, i) => known[i]))];
        this.remarks = remarks;
        const switchedOn = this.glossaries.filter(
          ({ item }) =>
            !item.sentences && library.items.some(({ id, enabled }) => enabled && id === item.id),
        );
        const pairs = terms.map(({ renderings: [{ source, target }] }) => [source, target]);
        const differing = await worker.call(
          'differingTerms',
          pairs,
          switchedOn,
          languagesOfSide(this.item.languages, desk.direction.side),
        );
        desk.differing = new Map(
          terms.flatMap((term, i) => (differing[i].length ? [[term, differing[i]]] : [])),
        );
      });
    } catch (error) {
      if (job !== this.job) return;
      if (!(error instanceof Cancelled)) this.problem = toFailure(error).message;
      this.isUnfinished = true;
    }
    job.stop();
    this.isReady = true;
  }

  async change(changed: Partial<TermSetup>): Promise<void> {
    await library.change('saveTermSetup', { ...changed, itemId: this.item.id });
    await this.load();
  }

  stop(): void {
    this.job?.stop();
    this.job = undefined;
  }
}
