// node scripts/ensure-engine.js firefox|webkit: installs that browser, or says how to.
import { aptInstall, canUseApt } from './apt.js';
import { findFirefox, findWebKit } from './browser.js';

const ENGINES = {
  firefox: {
    name: 'Firefox',
    find: findFirefox,
    packages: 'firefox-esr',
    elsewhere: 'Elsewhere, install Firefox and put it on PATH, or name it in FIREFOX_PATH.',
  },
  webkit: {
    name: 'WebKit',
    find: findWebKit,
    packages: 'webkit2gtk-driver xvfb',
    elsewhere:
      'On another Linux, install WebKitGTK’s WebKitWebDriver and Xvfb. They do not run on macOS or Windows.',
  },
};

const { name, find, packages, elsewhere } = ENGINES[process.argv[2]];
if (!find() && canUseApt) {
  console.log(`${name} was not found. Installing ${packages}.`);
  aptInstall(`--no-install-recommends ${packages}`);
}
if (find()) console.log(`${name} tests use ${find()}`);
else {
  console.error(`${name} was not found, so its journeys cannot run.`);
  console.error(`On Debian: sudo apt-get install ${packages}\n${elsewhere}`);
  if (process.env.REQUIRE_ENGINES) process.exitCode = 1;
}
