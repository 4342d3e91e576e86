// Takes the pictures in docs/images from the built app.
import { openSession } from '../test/bench/session.js';

const session = await openSession();
const { page, url } = session;
await page.setViewportSize({ width: 760, height: 470 });
await page.goto(`${url}#/lookup?q=home&from=en&to=pt`);
await page.getByRole('article').first().waitFor();
await page.getByRole('button', { name: 'Cancel' }).waitFor({ state: 'detached' });
await page.screenshot({ path: 'docs/images/lookup.png' });

await page.goto(`${url}#/lookup?q=We bought ice cream near the old house&from=en&to=pt`);
await page.getByRole('button', { name: 'Download context' }).click();
await page.getByRole('button', { name: 'Dismiss' }).click();
await page.setViewportSize({ width: 760, height: 900 });
await page.waitForTimeout(2000);
await page.getByRole('button', { name: /^old / }).click();
await page.getByRole('region', { name: 'Gloss' }).screenshot({ path: 'docs/images/gloss.png' });

await page.goto(`${url}#/library`);
await page.getByRole('button', { name: 'Try a sample memory' }).click();
await page.locator('blockquote').first().waitFor();
await page.screenshot({ path: 'docs/images/terms.png' });
await session.close();
