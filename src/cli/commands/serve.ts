import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { InvalidArgumentError, type Command } from 'commander';
import { CONTENT_SECURITY_POLICY } from '../../content-security-policy';
import { APP_FOLDER } from '../app-folder';

/** Browsers keep a library per port, so the default must never change. */
const DEFAULT_PORT = 4173;

function portOption(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('Give a number up to 65535.');
  return Number(text);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the app on 127.0.0.1')
    .option('--port <number>', 'the port; each port has its own library', portOption, DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      const [{ createServer }, { default: sirv }] = await Promise.all([
        import('node:http'),
        import('sirv'),
      ]);
      const server = createServer(
        sirv(APP_FOLDER, {
          dev: true,
          etag: true,
          // A worker obeys only the policy that came with its own script.
          setHeaders: (response) =>
            response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY),
        }),
      );
      await once(server.listen(port, '127.0.0.1'), 'listening').catch(
        (error: NodeJS.ErrnoException) => {
          throw error.code === 'EADDRINUSE'
            ? new Error(`port ${port} is in use; choose another with --port`)
            : error;
        },
      );
      console.log(`Pocket PTD is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    });
}
