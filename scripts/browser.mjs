import { existsSync } from 'node:fs';
import { findOnPath, run } from './setup.mjs';

const programs = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
  'C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe',
];

/** @type {() => string | undefined} */
const findBrowser = () =>
  process.env.BROWSER_PATH ||
  programs.map(findOnPath).find(Boolean) ||
  usualPlaces.find(existsSync);

/** Sets BROWSER_PATH, or leaves it empty once Playwright has a browser of its own. */
export function ensureBrowser() {
  if (!findBrowser()) {
    if (process.getuid?.() === 0 && findOnPath('apt-get')) {
      // The font lets the tests measure Chinese labels.
      const packages = ['chromium', 'fonts-wqy-microhei'];
      run('apt-get', ['update', '-qq'], { quiet: true });
      run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], {
        quiet: true,
      });
    } else {
      run('npm', ['exec', '--no', '--', 'playwright', 'install', 'chromium'], { quiet: true });
    }
  }
  process.env.BROWSER_PATH = findBrowser() ?? '';
}
