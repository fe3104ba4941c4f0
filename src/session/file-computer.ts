import type { StoredLang } from '../core/lang.ts';
import type { Question } from '../game-file/computer/question.ts';
import type { Level } from '../game-file/notation.ts';
import type { GameFile } from '../sandbox/worker/api.ts';
import { SandboxWorker } from '../sandbox/worker/sandbox-worker.ts';
import type { Computer } from '../site/game-ui.ts';

/** With no `question`, it has no move to make. */
interface ComputerView {
  question?: Question;
  level?: Level;
}

interface FileQuestion extends ComputerView {
  question: Question;
  /** An edit asks again, since it may have mended the file's `strategy`. */
  file: GameFile;
}

/** The computer player of a game file. `file` is asked at each move, since it may be being edited. */
export function newFileComputer(
  file: () => GameFile,
  lang: StoredLang,
): Computer<ComputerView, FileQuestion> {
  const worker = new SandboxWorker(lang);
  let isThinking = false;
  return {
    questionAt: ({ context: { question, level } }) => question && { question, level, file: file() },
    async think(asked) {
      isThinking = true;
      try {
        return {
          moves: [await worker.call('chooseMove', asked.file, asked.question, asked.level)],
        };
      } finally {
        isThinking = false;
      }
    },
    cancel() {
      if (isThinking) worker.stop();
      isThinking = false;
    },
    stop: () => worker.stop(),
  };
}
