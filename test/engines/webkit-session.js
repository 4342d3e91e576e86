import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { until } from './until.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Xvfb picks a free display. It writes the number and then a line end, and dies if the pipe is closed between the two. */
async function displayOf(xvfb) {
  const number = (await text(xvfb.stdout)).trim();
  if (!number) throw new Error('Xvfb did not start.');
  return `:${number}`;
}

const LAUNCH_MS = 90_000;

/** Starts WebKitGTK on a screen of its own. `send` posts a WebDriver command to the session. */
export async function startSession(executable, folder) {
  const port = await freePort();
  async function request(method, path, body, signal) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  // A screen that resets when its last client leaves refuses the next.
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let driver;
  function stop() {
    driver?.kill();
    xvfb.kill();
  }
  try {
    driver = spawn(executable, [`--port=${port}`], {
      stdio: 'ignore',
      env: {
        ...process.env,
        DISPLAY: await displayOf(xvfb),
        GDK_BACKEND: 'x11',
        // With no graphics card, compositing only takes time from the page.
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        XDG_CACHE_HOME: folder,
        XDG_DATA_HOME: folder,
      },
    });
    await until(
      () => request('GET', 'status').catch(() => false),
      () => 'WebKitWebDriver did not start.',
    );
    // Safari has `navigator.storage`; WebKitGTK has it only when asked.
    const options = { args: ['--automation', '--features=+StorageAPI'] };
    const { sessionId } = await request(
      'POST',
      'session',
      {
        capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
      },
      AbortSignal.timeout(LAUNCH_MS),
    );
    return {
      send: (command, body = {}) => request('POST', `session/${sessionId}/${command}`, body),
      close: () => request('DELETE', `session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
