// npm run test:webkit, after a build.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findWebKit } from '../../scripts/browser.js';
import { describeJourneys } from './journeys.js';
import { until } from './until.js';
import { startSession } from './webkit-session.js';

const executable = findWebKit();

/** Runs in the page. Plain WebDriver reports no errors, and cannot answer the browser's Save dialog. */
function watchPage() {
  const watched = (window.watched = { errors: [], downloads: [] });
  addEventListener('error', ({ message }) => watched.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => watched.errors.push(String(reason)));

  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) return HTMLElement.prototype.click.call(this);
    const reader = new FileReader();
    reader.onload = () =>
      watched.downloads.push({ name: this.download, base64: reader.result.split(',').at(-1) });
    reader.readAsDataURL(blobs.get(this.href));
  };
}

describeJourneys('WebKit', executable, async (folder) => {
  const { send, close } = await startSession(executable, folder);
  const run = (fn, ...args) =>
    send('execute/sync', { script: `return (${fn})(...arguments)`, args });
  async function type(selector, text) {
    const element = await send('element', { using: 'css selector', value: selector });
    await send(`element/${Object.values(element)[0]}/value`, { text });
  }
  let earlierErrors = [];
  const errors = async () => [...earlierErrors, ...(await run(() => window.watched?.errors ?? []))];
  return {
    async open(url) {
      earlierErrors = await errors();
      await send('url', { url });
      await run(watchPage);
    },
    async reload() {
      earlierErrors = await errors();
      await send('refresh');
      await run(watchPage);
    },
    close,
    run,
    type,
    upload: (selector, paths) => type(selector, paths.join('\n')),
    async download(start, pattern) {
      await start();
      const { name, base64 } = await until(
        () =>
          run(
            (source) => window.watched.downloads.find(({ name }) => name.match(source)),
            pattern.source,
          ),
        () => `No ${pattern} file came.`,
      );
      writeFileSync(join(folder, name), base64, 'base64');
      return join(folder, name);
    },
    errors,
  };
});
