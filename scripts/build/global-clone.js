/**
 * Makes `npm install -g GIT_URL` work. To build its temporary clone, npm runs a second install there, which inherits
 * `--global`. That one fetches no build tools, and leaves a link to the clone where the package is to be unpacked.
 */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_: isClone, npm_config_global, npm_package_name } = process.env;

if (isClone && npm_config_global === 'true') {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), npm_package_name);
  if (existsSync(place) && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
  }
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts', { stdio: 'inherit' });
}
