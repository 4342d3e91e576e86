import { Workbox } from 'workbox-window';
import { JOBS_LOCK } from './jobs.svelte';

interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}

const SERVICE_WORKER = new URL('service-worker.js', document.baseURI).href;

/** A site in a folder of another starts out under that one's service worker. */
const isOurs = (worker: ServiceWorker | null): boolean => worker?.scriptURL === SERVICE_WORKER;

/** What the browser does for us: caching, updating, installing and keeping the data. */
class Device {
  /** Every file of the app is cached. */
  isCached = $state(false);
  update = $state<'none' | 'ready' | 'waiting'>('none');
  /** The browser's own answer; null until it has given one. */
  isPersistent = $state<boolean | null>(null);
  installPrompt = $state.raw<InstallPrompt | null>(null);
  private workbox?: Workbox;

  /** Safari gives the installed app a storage of its own, so what is imported before is left behind. */
  readonly shouldInstallFirst =
    (/iPhone|iPad|iPod/.test(navigator.userAgent) ||
      (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)) &&
    !matchMedia('(display-mode: standalone)').matches;

  constructor() {
    addEventListener(
      'beforeinstallprompt',
      (event) => (this.installPrompt = event as InstallPrompt),
    );
    addEventListener('appinstalled', () => (this.installPrompt = null));
  }

  async start(): Promise<void> {
    this.isPersistent = (await navigator.storage?.persisted?.()) ?? false;
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    // The old version's files are gone once a new one takes over, so every tab must follow.
    let wasControlled = isOurs(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (!isOurs(navigator.serviceWorker.controller)) return;
      if (wasControlled || this.update !== 'none') location.reload();
      wasControlled = this.isCached = true;
    });
    void navigator.serviceWorker.ready.then(({ active }) => (this.isCached ||= isOurs(active)));
    // An installed app may stay open for weeks without a page load, and a first visit may lose its connection.
    const check = (): void =>
      void (this.isCached ? this.workbox?.update() : this.register())?.catch(() => undefined);
    addEventListener('online', check);
    document.addEventListener('visibilitychange', () => document.hidden || check());
    await this.register();
  }

  /** A `Workbox` watches one registration, and a failed installation takes that with it. */
  private async register(): Promise<void> {
    this.workbox = new Workbox(SERVICE_WORKER);
    this.workbox.addEventListener('waiting', () => (this.update = 'ready'));
    await this.workbox.register();
  }

  async applyUpdate(): Promise<void> {
    this.update = 'waiting';
    await navigator.locks.request(JOBS_LOCK, () => {
      this.workbox?.messageSkipWaiting();
      // Held until the page reloads, so that no job starts in between.
      return new Promise(() => undefined);
    });
  }

  async askToPersist(): Promise<void> {
    this.isPersistent = (await navigator.storage?.persist?.()) ?? false;
  }

  async install(): Promise<void> {
    await this.installPrompt?.prompt();
    this.installPrompt = null;
  }
}

export const device = new Device();
