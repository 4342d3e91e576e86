import { percentile, report, unpacked } from './measure.js';
import { importFiles, openSession } from './session.js';

const WORDS = [
  'casa',
  'janela',
  'de',
  'que',
  'trabalho',
  'açúcar',
  'livro',
  'verdade',
  'escola',
  'dinheiro',
  'floresta',
  'nuvem',
];

export async function run(data) {
  const session = await openSession();
  const { page, url } = session;
  await page.goto(url);
  await page.getByText('Ready offline').waitFor();
  for (const pair of [
    ['debian.en-it', 'debian.it-en'],
    ['large.pt-en', 'large.en-pt'],
  ]) {
    await importFiles(
      session,
      pair.map((name) => unpacked(data, `ptd/${name}.dmp`)),
    );
  }
  await page.goto(`${url}#/build`);
  await page.locator('[aria-busy=false] .headword').nth(1).waitFor();
  const start = performance.now();
  await page.getByRole('button', { name: /^Triangulate/ }).click();
  await page.locator('[aria-busy=false] .headword').nth(2).waitFor();
  const totals = performance.now() - start;

  const times = [];
  for (const word of [...WORDS, ...WORDS]) {
    times.push(
      await page.getByLabel('Follow a word').evaluate(async (input, word) => {
        const begun = performance.now();
        input.value = word;
        input.dispatchEvent(new Event('input', { bubbles: true }));
        await window.until(
          () => [...document.querySelectorAll('.headword')].at(-1).textContent === word,
        );
        document.body.getBoundingClientRect();
        return performance.now() - begun;
      }, word),
    );
  }
  const slowest = percentile(times, 1);
  report(
    'Following a word through Triangulate on `large.*`',
    `at most ${slowest.toFixed(0)} ms`,
    '100 ms',
    slowest < 100,
  );
  report('Running that recipe first, for its totals', `${(totals / 1000).toFixed(1)} s`);
  await session.close();
}
