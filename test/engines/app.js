import { resolve } from 'node:path';
import { until } from './until.js';

/**
 * What a user does in the app, through one engine's driver. A driver has:
 * `open(url)`, `reload()` and `close()`; `run(fn, ...args)`, which calls `fn` in the page;
 * `type(selector, text)` and `upload(selector, paths)`; `download(start, pattern)`, which gives
 * the path of the file so named that `start` saves; and `errors()`, the page's uncaught errors so far.
 */
export class App {
  constructor(driver) {
    this.driver = driver;
  }

  #until(what, check, ...args) {
    return until(
      () => this.driver.run(check, ...args),
      async () =>
        `${what} never came. The page says:\n${await this.driver.run(() => document.body.innerText)}`,
    );
  }

  /** All of them, in this order. */
  shown(...texts) {
    const isShown = (texts) => {
      let at = 0;
      return texts.every((text) => (at = document.body.innerText.indexOf(text, at)) >= 0);
    };
    return this.#until(`“${texts.join(' … ')}”`, isShown, texts);
  }

  /** Finds and clicks in one step, so that the page cannot change in between. */
  press(name) {
    return this.#until(
      `The control “${name}”`,
      (name) => {
        const control = [...document.querySelectorAll('button, a, summary, [role=button]')].find(
          (each) =>
            each.checkVisibility() && (each.ariaLabel ?? each.textContent).trim().startsWith(name),
        );
        if (!control || control.matches(':disabled')) return false;
        control.click();
        return true;
      },
      name,
    );
  }

  /** In the menu that has an option which starts so. */
  choose(name) {
    return this.#until(
      `The option “${name}”`,
      (name) => {
        const option = [...document.querySelectorAll('option')].findLast(({ text }) =>
          text.startsWith(name),
        );
        if (!option) return false;
        option.selected = true;
        return option.closest('select').dispatchEvent(new Event('change', { bubbles: true }));
      },
      name,
    );
  }

  visit(route) {
    return this.driver.run((hash) => (location.hash = hash), route);
  }

  reload() {
    return this.driver.reload();
  }

  async type(selector, text) {
    await this.#until(selector, (selector) => Boolean(document.querySelector(selector)), selector);
    await this.driver.type(selector, text);
  }

  search(text) {
    return this.type('[role=search] input', text);
  }

  async pick(...paths) {
    await this.visit('#/library');
    await this.shown('Add your own files');
    await this.upload(...paths);
  }

  upload(...paths) {
    return this.driver.upload(
      'input[type=file]',
      paths.map((path) => resolve(path)),
    );
  }

  download(button, pattern) {
    return this.driver.download(() => this.press(button), pattern);
  }

  /** The names in the library, which must not be empty. */
  async dictionaries() {
    await this.visit('#/library');
    await this.shown('Add your own files');
    return this.#until('The list of dictionaries', () => {
      const names = [...document.querySelectorAll('ol a[href^="#/library/"] bdi')];
      return names.length > 0 && names.map((name) => name.textContent);
    });
  }
}
