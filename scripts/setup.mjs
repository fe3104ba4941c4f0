import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
const onWindows = process.platform === 'win32';

/**
 * Runs a program, and stops with its status if it fails. `quiet` sends its output to
 * standard error and leaves standard input alone, since both belong to the command line.
 * @type {(program: string, args: string[], options?: { quiet?: boolean }) => void}
 */
export function run(program, args, { quiet = false } = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: quiet ? ['ignore', 2, 2] : 'inherit',
    shell: onWindows && program === 'npm',
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(program: string) => string | undefined} */
export function findOnPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders
    .map((folder) => join(folder, onWindows ? `${program}.exe` : program))
    .find(existsSync);
}

/** @type {(file: string, paths: string[]) => boolean} */
export function changedSince(file, paths) {
  const built = statSync(file).mtimeMs;
  /** @type {(path: string) => boolean} */
  const changed = (path) => {
    const stats = statSync(path);
    if (stats.mtimeMs > built) return true;
    return stats.isDirectory() && readdirSync(path).some((name) => changed(join(path, name)));
  };
  return paths.some((path) => changed(join(root, path)));
}

/** Puts Node 22.23 or later first on the PATH. */
export function ensureNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  let folder = dirname(process.execPath);
  if (major < 22 || (major === 22 && minor < 23)) {
    const prefix = join(root, '.cache', 'node');
    folder = onWindows ? prefix : join(prefix, 'bin');
    if (!existsSync(join(folder, onWindows ? 'node.exe' : 'node'))) installNode(prefix);
  }
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @type {(prefix: string) => void} */
function installNode(prefix) {
  if (!findOnPath('micromamba')) {
    console.error(`Face Up needs Node 22.23 or later, and this is ${process.versions.node}.`);
    console.error('Install Node 24 from https://nodejs.org, then run this again.');
    process.exit(1);
  }
  console.error('Installing Node 24 into .cache/node');
  const channel = ['--override-channels', '-c', 'conda-forge'];
  run('micromamba', ['create', '-y', '-q', '-p', prefix, ...channel, 'nodejs=24'], { quiet: true });
}

export function ensurePackages() {
  const stamp = join(root, 'node_modules', '.installed-lockfile');
  const lockfile = readFileSync(join(root, 'package-lock.json'));
  const wanted = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'], {
    quiet: true,
  });
  writeFileSync(stamp, wanted);
}
