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
    // A shell joins arguments unquoted, so npm is only ever given fixed, plain ones.
    shell: onWindows && program === 'npm',
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a package's own program with Node. No shell comes between, so arguments arrive as typed.
 * @type {(name: string, args: string[], options?: { quiet?: boolean }) => void}
 */
export function runTool(name, args, options) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  run('node', [join(folder, typeof bin === 'string' ? bin : bin[name]), ...args], options);
}

/** @type {(program: string) => string | undefined} */
export function findOnPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders
    .map((folder) => join(folder, onWindows ? `${program}.exe` : program))
    .find(existsSync);
}

/** @type {(packages: string[]) => boolean} */
export function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false;
  run('apt-get', ['update', '-qq'], { quiet: true });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { quiet: true });
  return true;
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

/** The oldest that Astro accepts. */
const OLDEST_NODE = '22.23.4';

/** @type {(version: string) => boolean} */
export const isNewEnough = (version) =>
  version.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0;

/** Puts a Node that is new enough first on the PATH. */
export function ensureNode() {
  let folder = dirname(process.execPath);
  if (!isNewEnough(process.versions.node)) {
    const prefix = join(root, '.cache', 'node');
    folder = onWindows ? prefix : join(prefix, 'bin');
    if (!existsSync(join(folder, onWindows ? 'node.exe' : 'node'))) installNode(prefix);
  }
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @type {(prefix: string) => void} */
function installNode(prefix) {
  if (!findOnPath('micromamba')) {
    console.error(
      `Face Up needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.`,
    );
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
