// Prints a process's peak memory as it ends, in kilobytes.
import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

// On Linux, maxRSS starts from that of the parent.
process.on('exit', () =>
  console.error(
    existsSync(STATUS)
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]
      : String(process.resourceUsage().maxRSS),
  ),
);
