import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function aptInstall(packages) {
  execSync(`apt-get update && apt-get install -y ${packages}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
