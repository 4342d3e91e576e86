import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const read = (path: string): string => readFileSync(path, 'utf8');

/** By library name. */
function noticesIn(path: string): Map<string, string> {
  const [, ...notices] = read(path).split(/^={80}\n/m);
  return new Map(notices.map((notice) => [notice.split(' ')[0], notice]));
}

const app = noticesIn('dist/app/licences.txt');
const command = noticesIn('dist/cli/licences.txt');

test.each([
  ['page', ['svelte', 'lucide-static', 'workbox-window', 'vite']],
  ['workers', ['papaparse', 'sql.js', 'snowball-stemmers', 'saxes', 'xmlchars', '@zip.js/zip.js']],
  ['service worker', ['workbox-precaching', 'workbox-routing']],
])('the app’s notices name the libraries of its %s', (_, libraries) => {
  expect([...app.keys()]).toEqual(expect.arrayContaining(libraries));
});

test('the command’s notices name its own libraries, not the app’s', () => {
  expect([...command.keys()]).toEqual(expect.arrayContaining(['commander', 'sirv', 'papaparse']));
  expect(command.has('svelte')).toBe(false);
  expect(app.has('commander')).toBe(false);
});

test('the app’s notices are precached', () => {
  expect(read('dist/app/service-worker.js')).toContain('"licences.txt"');
});

describe('a notice', () => {
  test.each([...new Map([...app, ...command])])(
    'of %s gives its version, licence and terms',
    (name, notice) => {
      const { version, license } = JSON.parse(read(`node_modules/${name}/package.json`));
      expect(notice).toContain(`${name} ${version}\nLicence: ${license}\n`);
      expect(notice).toMatch(/as.is/i);
    },
  );

  test('holds the library’s licence file whole', () => {
    expect(app.get('comlink')).toContain(read('node_modules/comlink/LICENSE').trim());
  });

  test('has the standard text and the author where there is no file', () => {
    expect(app.get('saxes')).toMatch(
      /Copyright \(c\) Louis-Dominique Dubeau.*\n\nPermission to use/,
    );
    expect(app.get('saxes')).not.toContain('Internet Systems Consortium');
  });

  test('covers the work that a library embeds', () => {
    expect(app.get('pako')).toContain('Altered source versions must be plainly marked');
  });
});
