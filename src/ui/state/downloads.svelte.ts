import { untrack } from 'svelte';
import {
  Cancelled,
  createJobWorker,
  languageWorker,
  latestOnly,
} from '../../../workers/client.svelte';
import { toFailure } from '../../engine/failure';
import { modelsDueFor } from '../../engine/starters/starters';
import { PACK_LANGUAGES } from '../../language/pack/shipped';
import { baseLanguage } from '../../ptd/languages';
import type { StoredItem } from '../../store/records';
import { library } from './library.svelte';
import { readLocal, writeLocal } from './local';

const STOPPED = 'stopped downloads';
const readStopped = (): string[] => (readLocal(STOPPED) as string[] | null) ?? [];

/** Only Chromium has it. */
const { connection } = navigator as { connection?: EventTarget & { saveData?: boolean } };

export const languagesOf = (items: readonly StoredItem[]): string[] =>
  PACK_LANGUAGES.filter((base) =>
    items.some(({ languages: { from, to } }) => [from, to].map(baseLanguage).includes(base)),
  );

/**
 * Fetches the rest of the library's languages: their packs, and the starters' sentence models.
 * What is due follows from what is stored, so nothing needs remembering across an interruption.
 */
class Downloads {
  /** For each language whose words are ready, the bytes that its pack still lacks. */
  packs = $state.raw<Readonly<Record<string, number | undefined>>>({});
  /** The languages whose packs were completed while the page was open. */
  arrived = $state.raw<readonly string[]>([]);
  /** Why something did not arrive. */
  problem = $state<string>();
  readonly languages = $derived(languagesOf(library.items));
  private readonly models = $derived(
    library.items.flatMap((item) => {
      const due = modelsDueFor(item);
      return due ? { ...due, id: item.id, basis: item.contentId } : [];
    }),
  );
  private savesData = $state(connection?.saveData ?? false);
  private stopped = $state.raw(readStopped());
  private asked = $state.raw<readonly string[]>([]);
  private tries = $state(0);
  private readonly worker = createJobWorker(() => undefined);
  private fetching?: string;
  private readonly inTurn = latestOnly();

  bytesDue = (languages: readonly string[]): number =>
    languages.reduce((sum, language) => sum + (this.packs[language] ?? 0), 0) +
    this.models.reduce((sum, due) => sum + (languages.includes(due.language) ? due.bytes : 0), 0);

  isAllowed = (language: string): boolean =>
    !this.stopped.includes(language) && (!this.savesData || this.asked.includes(language));

  follow(): void {
    $effect.root(() => {
      // By way of text, so that only a real change counts as one.
      const plan = $derived(
        JSON.stringify([this.languages, this.allowed(), this.models, this.tries]),
      );
      $effect(() => void (plan && untrack(() => this.start())));
    });
    addEventListener('online', () => this.tryAgain());
    // Signing in to a network happens in another window, and sends no event.
    document.addEventListener('visibilitychange', () => this.problem && this.tryAgain());
    addEventListener('storage', () => (this.stopped = readStopped()));
    connection?.addEventListener('change', () => (this.savesData = connection.saveData ?? false));
  }

  tryAgain(): void {
    this.tries++;
  }

  /** Also where the browser asks to save data. */
  ask(languages: readonly string[]): void {
    this.asked = [...this.asked, ...languages];
    this.setStopped(this.stopped.filter((each) => !languages.includes(each)));
    this.tryAgain();
  }

  /** Until they are asked for, or deleted. */
  stop(languages: readonly string[]): void {
    this.setStopped([...this.stopped, ...languages]);
  }

  private setStopped(languages: readonly string[]): void {
    this.stopped = this.languages.filter((each) => languages.includes(each));
    writeLocal(STOPPED, this.stopped);
  }

  private setPacks(packs: Downloads['packs']): void {
    const whole = this.languages.filter((each) => this.packs[each] && packs[each] === 0);
    [this.packs, this.arrived] = [packs, [...this.arrived, ...whole]];
  }

  private allowed = (): string[] => this.languages.filter(this.isAllowed);

  private start(): void {
    if (this.stopped.some((each) => !this.languages.includes(each))) this.setStopped(this.stopped);
    // What is on its way goes on if it is still wanted, and the new plan waits for it.
    if (this.fetching && !this.allowed().includes(this.fetching)) this.worker.stop();
    this.inTurn(async (isCurrent) => {
      const report = (error: unknown): void => {
        if (isCurrent() && !(error instanceof Cancelled)) this.problem = toFailure(error).message;
      };
      this.problem = undefined;
      try {
        this.setPacks(await languageWorker.call('keepPacks', this.languages));
        // English serves every pair.
        const inOrder = this.allowed().sort((a, b) => Number(b === 'en') - Number(a === 'en'));
        for (const language of inOrder) if (isCurrent()) await this.fetch(language).catch(report);
      } catch (error) {
        report(error);
      }
    });
  }

  /** The starter's old pages are left to a later sweep, since a look-up or a job may be reading them. */
  private async fetch(language: string): Promise<void> {
    this.fetching = language;
    try {
      if (this.packs[language]) {
        await this.worker.call('installPacks', [language]);
        this.setPacks({ ...this.packs, [language]: 0 });
      }
      for (const { id } of this.models.filter((due) => due.language === language)) {
        await this.worker.call('installModels', id, document.baseURI);
        await library.refresh();
      }
    } finally {
      this.fetching = undefined;
      this.worker.stop();
    }
  }
}

export const downloads = new Downloads();
