import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** A plain static host that keeps the app under a sub-path. `overrides` replaces files by name. */
export async function host() {
  let files, isUp;
  const [overrides, sockets] = [new Map(), []];
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/x/y/')) return response.writeHead(404).end();
    request.url = request.url.slice('/x/y'.length);
    const override = overrides.get(request.url.split('?')[0]);
    if (override) return override(response);
    files(request, response);
  });
  server.on('connection', (socket) => (isUp ? sockets.push(socket) : socket.destroy()));
  const deploy = (folder) => (files = sirv(folder, { dev: true }));
  function reset() {
    deploy('dist/app');
    overrides.clear();
    [isUp, sockets.length] = [true, 0];
  }
  /** It keeps its port, which is part of the origin that a browser's profile knows the app by. */
  function stop() {
    isUp = false;
    server.closeAllConnections();
  }
  reset();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/x/y/`,
    overrides,
    deploy,
    reset,
    stop,
    close: () => (stop(), server.close()),
    bytesSent: () => sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0),
  };
}
