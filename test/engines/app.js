import { resolve } from 'node:path';
import { until } from './until.js';

/**
 * What a user does in the app, through one engine's driver. A driver has:
 * `open(url)`, `reload()` and `close()`; `run(fn, ...args)`, which calls `fn` in the page;
 * `type(selector, text)` and `upload(selector, paths)`; `download(start, extension)`, which gives
 * the path of the file that `start` saves; and `errors()`, the page's uncaught errors so far.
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

  shown(text) {
    return this.#until(`“${text}”`, (text) => document.body.innerText.includes(text), text);
  }

  /** Finds and clicks in one step, so that the page cannot change in between. */
  press(name) {
    return this.#until(
      `The control “${name}”`,
      (name) => {
        const control = [...document.querySelectorAll('button, a, [role=button]')].find(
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
    await this.driver.upload(
      'input[type=file]',
      paths.map((path) => resolve(path)),
    );
  }

  download(button, extension) {
    return this.driver.download(() => this.press(button), extension);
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
