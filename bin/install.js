import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Runs `npm ci` unless node_modules already holds what the lockfile asks for.
 * @param {string} root
 */
export function installWhatIsMissing(root) {
  // npm writes this second lockfile last, so an install that was cut off doesn't count.
  const installed = packagesOf(join(root, 'node_modules', '.package-lock.json'));
  const complete = Object.entries(packagesOf(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (complete) return;

  const npm = process.env.npm_execpath;
  if (!npm) stop(`Some packages are missing. Run "npm ci" in ${root}`);
  console.error('Installing packages. This happens once, and takes a minute.');
  const { status } = spawnSync(process.execPath, [npm, 'ci', '--include=dev'], {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) stop('The packages could not be installed. The lines above say why.');
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesOf(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(1);
}
