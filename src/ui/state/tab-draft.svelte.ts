import { libraryWorker } from '../../../workers/client.svelte';
import type { StoredDraft } from '../../store/records';
import { claim, unclaimed, type Claim } from './draft-locks';
import { localKeysUnder, readLocal, writeLocal } from './local';
import { notices, reportFailure } from './notices.svelte';
import { keep, kept } from './router.svelte';

interface Options<T> {
  /** Names it in a list. A draft without a title holds no work, and goes when its tab does. */
  titleOf(value: T): string | undefined;
  /** The part of it that is work. Two drafts that agree in that are one. */
  workIn?(value: T): unknown;
  /** Makes a stored value fit for use. */
  revive?(stored: T): T;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** This browser tab's work in progress of one kind. Each change is stored at once, and no other tab can touch it. */
export class TabDraft<T> {
  value = $state.raw<T>();
  isOpen = $state(false);
  /** The work of tabs that are gone, the newest first. */
  left = $state.raw<readonly (StoredDraft<T> & { title: string })[]>([]);

  private own?: Claim;
  /** The id that it has unless it goes on with a stored draft. */
  private readonly newId = crypto.randomUUID();
  /** Of this tab's last change, or 0. */
  private time = 0;
  private unsaved?: Pick<StoredDraft<T>, 'time' | 'value'>;
  private queue = Promise.resolve();

  constructor(
    private readonly kind: string,
    private readonly options: Options<T>,
  ) {
    const rescue = (): void => {
      const draft = { ...this.key(), time: this.time, value: this.value };
      // The worker dies with the page, perhaps before it has written the last keys.
      if (this.unsaved) writeLocal(this.rescueKey(), draft);
      // A tab that is reloaded or put to sleep looks closed, so another may take up its record.
      if (this.value !== undefined) writeLocal(`last/${kind}`, draft, 'sessionStorage');
    };
    addEventListener('pagehide', rescue);
    document.addEventListener('visibilitychange', () => document.hidden && rescue());
  }

  /** Comes before the first change. A tab that has no draft goes on with the newest one. */
  open(): Promise<void> {
    return this.inTurn(async () => {
      try {
        await this.load();
      } finally {
        this.isOpen = true;
      }
    });
  }

  /** As `open`, for a draft that earlier releases kept with the place, under `name`. */
  async openOrTake(name: string): Promise<void> {
    const former = kept<T | undefined>(name, undefined);
    await this.open();
    if (!former || this.value !== undefined) return;
    await this.set(former);
    keep(name, undefined);
  }

  /** Undefined empties it. The promise only tells when the attempt to store it is over. */
  set(value: T | undefined, time = Math.max(Date.now(), this.time + 1)): Promise<void> {
    this.show(value, time);
    const change = (this.unsaved = { time: this.time, value });
    return this.inTurn(async () => {
      if (this.unsaved !== change) return;
      await libraryWorker.callWithPlain('saveDraft', { ...this.key(), ...change });
      if (this.unsaved !== change) return;
      this.unsaved = undefined;
      writeLocal(this.rescueKey(), null);
    });
  }

  /** As `set`, but says `message` and offers the earlier value back, on whatever screen. */
  replace(value: T | undefined, message: string): Promise<void> {
    const before = this.value;
    const undo = (): void =>
      void (isSame(this.value, value)
        ? this.set(before)
        : this.replace(before, 'That also took back what you did since.'));
    notices.offerUndo(message, undo);
    // A closed tab's copy of it must not come back in its place.
    if (before !== undefined) void this.review(before);
    return this.set(value);
  }

  /** As `set`, but the earlier value stays stored, as if a tab had left it. `prepare` runs at the moment of the change. */
  setBeside(value: T, prepare: () => void): Promise<void> {
    return this.inTurn(async () => {
      const claimed = await claim(crypto.randomUUID());
      this.own?.release();
      this.own = claimed;
      prepare();
      void this.set(value);
    }).then(() => this.review());
  }

  /** Lists the drafts that were left, and erases those that hold nothing of their own. */
  review(own = this.value): Promise<void> {
    return this.inTurn(async () => this.listLeft(await this.read(), own));
  }

  /** Goes on with a draft that was left, and leaves this tab's in its place. */
  takeUp({ id }: StoredDraft<T>): Promise<void> {
    return this.inTurn(async () => {
      const [claimed, drafts] = [await claim(id), await this.read()];
      const draft = drafts.find((each) => each.id === id);
      if (claimed && draft) this.adopt(draft, claimed);
      else claimed?.release();
      await this.listLeft(await this.read(), this.value);
    });
  }

  async discard({ title, ...draft }: (typeof this.left)[number]): Promise<void> {
    const store = async (value?: T): Promise<void> => {
      await this.inTurn(() => this.storeLeft({ ...draft, value }));
      await this.review();
    };
    notices.offerUndo(`Discarded “${title}”.`, () => store(draft.value));
    await store();
  }

  private async load(): Promise<void> {
    const session = readLocal(`draft/${this.kind}`, 'sessionStorage') as StoredDraft | null;
    const isReload = !this.time && session !== null;
    if (isReload) this.time = session.time;
    this.own ??= await claim(this.newId);
    const drafts = await this.read();
    const last = readLocal(`last/${this.kind}`, 'sessionStorage') as StoredDraft<T> | null;
    const stored = isReload ? drafts.find(({ id }) => id === session.id) : undefined;
    if (isReload && last && last.time !== stored?.time) {
      (await claim(last.id))?.release();
      if (this.value === undefined) this.adopt(this.revived(last));
    }
    // A tab that emptied its draft stays empty, unless one has been left or restored since.
    const next =
      stored ??
      (await unclaimed(drafts)).find(({ time }) => time > this.time) ??
      (this.time ? undefined : drafts.at(0));
    if (next && this.value === undefined) {
      const claimed = await claim(next.id);
      if (this.value === undefined) this.adopt(next, claimed);
      else claimed?.release();
    }
    await this.listLeft(drafts, this.value);
  }

  /** Without its claim, this tab has a copy. */
  private adopt({ value, time }: StoredDraft<T>, claimed?: Claim): void {
    if (!claimed) return void this.set(value, time);
    this.own?.release();
    this.own = claimed;
    this.show(value, Math.max(this.time, time));
  }

  private show(value: T | undefined, time: number): void {
    [this.value, this.time] = [value, time];
    writeLocal(`draft/${this.kind}`, { ...this.key(), time }, 'sessionStorage');
    writeLocal(`last/${this.kind}`, null, 'sessionStorage');
  }

  private async read(): Promise<StoredDraft<T>[]> {
    for (const key of localKeysUnder(this.rescueKey(''))) {
      const rescued = readLocal(key) as StoredDraft | null;
      if (rescued) await libraryWorker.callWithPlain('saveDraft', rescued);
      if (isSame(readLocal(key), rescued)) writeLocal(key, null);
    }
    const drafts = (await libraryWorker.call('readDrafts', this.kind)) as StoredDraft<T>[];
    return drafts.map((draft) => this.revived(draft));
  }

  private revived(draft: StoredDraft<T>): StoredDraft<T> {
    return { ...draft, value: this.options.revive?.(draft.value as T) ?? draft.value };
  }

  private async listLeft(drafts: readonly StoredDraft<T>[], own?: T): Promise<void> {
    const { titleOf, workIn = (value) => value } = this.options;
    const known: T[] = own === undefined ? [] : [own];
    const left: (typeof this.left)[number][] = [];
    for (const draft of await unclaimed(drafts)) {
      const value = draft.value as T;
      const title = !known.some((each) => isSame(workIn(each), workIn(value))) && titleOf(value);
      if (title) left.push({ ...draft, title });
      else await this.storeLeft({ ...draft, value: undefined });
      known.push(value);
    }
    this.left = left;
  }

  /** Does nothing if a tab has taken it up meanwhile. */
  private async storeLeft(draft: StoredDraft<T>): Promise<void> {
    const claimed = await claim(draft.id);
    if (claimed) await libraryWorker.callWithPlain('saveDraft', draft).finally(claimed.release);
  }

  private key(): Pick<StoredDraft, 'kind' | 'id'> {
    return { kind: this.kind, id: this.own?.id ?? this.newId };
  }

  private rescueKey(id = this.key().id): string {
    return `unsaved/${this.kind}/${id}`;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(work).catch(reportFailure));
  }
}

const byKind = new Map<string, unknown>();

/** For drafts of which there is one for each item or word. */
export function tabDraftOf<T>(kind: string, options: Options<T>): TabDraft<T> {
  if (!byKind.has(kind)) byKind.set(kind, new TabDraft(kind, options));
  return byKind.get(kind) as TabDraft<T>;
}
