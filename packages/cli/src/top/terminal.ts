import { emitKeypressEvents, type Key } from 'node:readline';
import { attempt } from '@test-orphan-guard/core/errors';
import { signalSelf } from '@test-orphan-guard/core/guard';
import { writeNow } from '../output/write';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h'];

export interface FullScreen {
  draw(lines: string[]): void;
}

/** Takes over the terminal, and gives it back however this process ends or is suspended, short of SIGKILL. */
export async function openFullScreen(onKey: (key: Key) => void, redraw: () => void): Promise<FullScreen> {
  const { default: ansi } = await import('ansi-escapes');
  const { stdin, stdout } = process;
  let shown: string[] = [];
  const take = (): void => {
    attempt(() => stdin.setRawMode(true));
    writeNow(1, ansi.enterAlternativeScreen + ansi.cursorHide + NO_WRAP + ansi.eraseScreen);
    shown = [];
  };
  const giveBack = (): void => {
    writeNow(1, WRAP + ansi.cursorShow + ansi.exitAlternativeScreen);
    attempt(() => stdin.setRawMode(false));
  };
  const endBy = (signal: NodeJS.Signals): void => {
    giveBack();
    process.removeAllListeners(signal);
    signalSelf(signal);
  };
  const suspend = (): void => {
    giveBack();
    // Its default action stops us here, until `fg`.
    process.removeAllListeners('SIGTSTP');
    signalSelf('SIGTSTP');
    process.on('SIGTSTP', suspend);
    take();
    redraw();
  };

  process.on('exit', giveBack).on('SIGTSTP', suspend);
  for (const signal of ENDING_SIGNALS) process.on(signal, endBy);
  stdout.on('resize', () => {
    writeNow(1, ansi.eraseScreen);
    shown = [];
    redraw();
  });
  emitKeypressEvents(stdin);
  stdin.on('error', () => endBy('SIGHUP'));
  stdin.on('keypress', (_, key: Key) => {
    if (key.ctrl && key.name === 'c') endBy('SIGINT');
    else if (key.ctrl && key.name === 'z') suspend();
    else onKey(key);
  });
  take();

  return {
    draw(lines) {
      const changed = lines.map((line, row) =>
        line === shown[row] ? '' : ansi.cursorTo(0, row) + ansi.eraseLine + line,
      );
      writeNow(1, changed.join(''));
      shown = lines;
    },
  };
}
