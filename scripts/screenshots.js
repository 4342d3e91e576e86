// Takes the pictures in docs/images from the built app.
import { openSession } from '../test/bench/session.js';

const session = await openSession();
const { page, url } = session;
await page.goto(`${url}#/lookup`);
await page.getByText('Ready offline').waitFor();

// The README sets the first three side by side.
const PHONE = { width: 420, height: 860 };
await page.setViewportSize(PHONE);
await page.goto(`${url}#/lookup?q=spring&from=en&to=pt`);
await page.getByText('All forms').first().waitFor();
await page.getByRole('searchbox').blur();
await page.screenshot({ path: 'docs/images/lookup.png' });

await page.goto(`${url}#/lookup?q=We bought a new house with a garden.&from=en&to=pt`);
await page.setViewportSize({ width: 760, height: 1400 });
await page.getByRole('button', { name: 'casa', exact: true }).click();
await page.getByText('How it was translated').click();
await page.getByText('The trees alone give').waitFor();
await page
  .getByRole('region', { name: 'Translation' })
  .screenshot({ path: 'docs/images/translation.png' });
await page.setViewportSize({ width: 760, height: 900 });

await page.goto(`${url}#/library`);
await page.getByRole('button', { name: 'Try a sample memory' }).click();
await page.locator('blockquote').first().waitFor();
await page.screenshot({ path: 'docs/images/terms.png' });
await page.getByRole('button', { name: /^Accept brake lever/ }).click();

await page.setViewportSize({ width: 760, height: 620 });
await page.goto(`${url}#/text?from=en&to=pt`);
await page
  .getByLabel('Text to read')
  .fill('Adjust the brake lever with the key. The bicycle is very old.');
await page.getByRole('button', { name: 'Read it' }).click();
await page.getByRole('list', { name: 'Matches' }).first().waitFor();
await page.getByRole('region', { name: 'The text' }).screenshot({ path: 'docs/images/text.png' });

// Last, since this dictionary would answer in the other pictures.
await page.setViewportSize(PHONE);
await page.goto(`${url}#/library`);
await page.locator('input[type=file]').first().setInputFiles('test/fixtures/nat-ptd/pt-en.dmp');
await page.getByRole('button', { name: 'Add to library' }).click({ trial: true });
await page.screenshot({ path: 'docs/images/dropped.png' });
await page.getByRole('button', { name: 'Add to library' }).click();
await page.getByRole('button', { name: 'Dismiss' }).click();
await page.getByRole('link', { name: 'pt-en' }).click();
await page.getByRole('link', { name: 'Build from it' }).click();
await page.getByLabel('Follow a word').fill('casa');
await page.getByLabel('Follow a word').blur();
await page.locator('[aria-busy=false]', { hasText: /→.*casa/s }).waitFor();
await page
  .getByRole('heading', { name: /^1\./ })
  .evaluate((step) => scrollBy(0, step.getBoundingClientRect().top - 100));
await page.screenshot({ path: 'docs/images/filtered.png' });
await session.close();
