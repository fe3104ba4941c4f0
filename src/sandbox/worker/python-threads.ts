import { downloadPython, showPythonStatus } from '../../offline/python-download.ts';
import type { ClientThread, Role } from './sandbox-worker.ts';
import { Thread } from './thread.ts';
import { WorkerError } from './worker-error.ts';

// An interpreter takes a lot of memory, so a page keeps two, which its clients share. A spare one
// lasts only as long as its job.

const threads = { table: new Thread(), jobs: new Thread() };

let clientCount = 0;

/** Stopping it only drops its state. A call that is under way goes on to its end, or its budget's. */
export function sharePython(role: Role): ClientThread {
  const client = ++clientCount;
  const thread = role === 'spare' ? new Thread() : threads[role];
  let hasState = false;
  return {
    async ask(question, isWanted) {
      // The download may take minutes, so it is over before the watchdog begins.
      const pythonFiles = await downloadPython().catch(() => {
        throw new WorkerError('edit.pythonNotFetched');
      });
      hasState = true;
      const reply = await thread.ask({ ...question, client, pythonFiles }, isWanted);
      if (reply && 'refusal' in reply && reply.refusal.code === 'edit.noPython') {
        showPythonStatus('cannotRun');
        throw new WorkerError('edit.noPython');
      }
      return reply;
    },
    stop() {
      if (role === 'spare') thread.stop();
      else if (hasState) thread.ask({ name: 'release', args: [], client }).catch(() => {});
    },
  };
}
