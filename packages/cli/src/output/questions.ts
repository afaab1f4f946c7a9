import { createInterface } from 'node:readline';
import { printText, write } from './print';

/** Questions of yes or no. The terminal's own line editing does, and Ctrl-C ends the program as it does any other. */
export class Questions {
  private readonly reader = createInterface({ input: process.stdin, terminal: false });
  private readonly lines = this.reader[Symbol.asyncIterator]();

  /** `byDefault` is what Enter alone answers. Undefined once the input has ended. */
  async ask(question: string, byDefault: boolean): Promise<boolean | undefined> {
    printText('', question);
    for (;;) {
      write(byDefault ? '[Y/n] ' : '[y/N] ');
      const { value, done } = await this.lines.next();
      if (done) return undefined;
      const reply = value.trim().toLowerCase();
      if (['', 'y', 'yes', 'n', 'no'].includes(reply)) return reply ? reply.startsWith('y') : byDefault;
    }
  }

  close(): void {
    this.reader.close();
  }
}
