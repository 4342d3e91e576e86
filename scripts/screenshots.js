// Takes the pictures in docs/images from the built app.
import { openSession } from '../test/bench/session.js';

const session = await openSession();
const { page, url } = session;
await page.setViewportSize({ width: 760, height: 470 });
await page.goto(`${url}#/lookup?q=home&from=en&to=pt`);
await page.getByRole('article').first().waitFor();
await page.getByRole('button', { name: 'Cancel' }).waitFor({ state: 'detached' });
await page.screenshot({ path: 'docs/images/lookup.png' });
await session.close();
