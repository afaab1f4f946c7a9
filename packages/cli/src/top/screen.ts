import type { Key } from 'node:readline';
import { messageOf } from '@test-orphan-guard/core/errors';
import type { LiveView, Overview } from '@test-orphan-guard/core/monitor';
import { withOutcome } from '@test-orphan-guard/core/reaper';
import { escapeControls } from '@test-orphan-guard/core/text';
import { sleep } from '@test-orphan-guard/core/time';
import { RISK, stuckLines } from '../findings/live-process';
import { paint } from '../output/print';
import { processesIn } from '../output/rows';
import { explanationOf, type Item, isRun, itemsOf, type Line, listLines, memoryBars, summaryOf } from './frame';
import { type FullScreen, openFullScreen } from './terminal';

const REFRESH_MS = 1000;
const HELP = '↑↓ select   Enter explain   w why   k end   q leave';

const idOf = (item: Item): string => (isRun(item) ? item.id : String(item.pid));

const wrap = (text: string, width: number): string[] => text.match(new RegExp(`.{1,${width}}`, 'gu')) ?? [''];

/** The interactive view. The selection follows a process, not a position, since rows come and go. */
export class Screen {
  private overview: Overview;
  private selectedId?: string;
  private isExplaining = false;
  /** What `w` found, until the next key. */
  private answer?: string[];
  /** What `k` was pressed on, until the question is answered. */
  private asked?: Item;
  /** What `w` has described only from outside, until the next key. */
  private mayForce?: Item;
  private message = '';
  private terminal?: FullScreen;

  constructor(private readonly view: LiveView) {
    this.overview = view.overview();
  }

  async run(): Promise<never> {
    this.terminal = await openFullScreen(
      (key) => this.press(key),
      () => void this.draw(),
    );
    for (; ; await sleep(REFRESH_MS)) {
      if (this.view.isScanDue) this.inBackground(this.view.scan());
      this.refresh();
    }
  }

  private inBackground(work: Promise<unknown>): void {
    void work.catch((error) => this.say(messageOf(error))).then(() => this.refresh());
  }

  private say(message: string): void {
    this.message = escapeControls(message);
  }

  private refresh(): void {
    try {
      this.overview = this.view.overview();
    } catch (error) {
      this.say(messageOf(error));
    }
    void this.draw();
  }

  private get selected(): Item | undefined {
    const items = itemsOf(this.overview);
    return items.find((item) => idOf(item) === this.selectedId) ?? items[0];
  }

  private press({ name }: Key): void {
    const { asked, selected, isExplaining, mayForce } = this;
    this.mayForce = undefined;
    const items = itemsOf(this.overview);
    this.asked = undefined;
    this.answer = undefined;
    this.message = '';
    this.selectedId = selected && idOf(selected);
    if (asked) {
      if (name === 'y') this.inBackground(this.end(asked));
    } else if (mayForce && name === 'y') this.inBackground(this.askWhy(mayForce, true));
    else if (name === 'q') process.exit();
    else if (name === 'k') this.asked = selected;
    else if (name === 'w' && selected) this.inBackground(this.askWhy(selected));
    else if (name === 'return' || name === 'enter' || name === 'escape')
      this.isExplaining = name !== 'escape' && !isExplaining;
    else if (selected && (name === 'up' || name === 'down')) {
      this.selectedId = idOf(items[items.indexOf(selected) + (name === 'up' ? -1 : 1)] ?? selected);
    }
    void this.draw();
  }

  private async askWhy(item: Item, force = false): Promise<void> {
    this.say(`Inspecting pid ${item.pid}…`);
    const found = await this.view.why(item, force);
    this.mayForce = found.some(({ needsForce }) => needsForce) ? item : undefined;
    this.answer = [...found.flatMap((one) => stuckLines(one, item.cwd ?? '')), ...(this.mayForce ? ['', RISK] : [])];
    this.say(this.mayForce ? 'Inspect it anyway? y/N' : 'Any key goes back.');
  }

  private async end(item: Item): Promise<void> {
    this.say(`Ending pid ${item.pid}…`);
    this.isExplaining = false;
    const { rows, problems } = await this.view.end(item);
    const survivor = withOutcome(rows, 'survived')[0];
    this.say(problems[0] ?? (survivor ? `Could not end all of pid ${survivor.pid}.` : `Ended ${processesIn(rows)}.`));
  }

  private async draw(): Promise<void> {
    // A terminal that was never given a size reports 0.
    const [width, height] = [process.stdout.columns || 80, process.stdout.rows || 24];
    const { overview, selected, asked } = this;
    const page = this.answer ?? (this.isExplaining && selected ? explanationOf(selected) : undefined);
    const body: Line[] = page
      ? ['', ...page].flatMap((text) => wrap(text, width)).map((text) => ({ text }))
      : await listLines(overview, width);
    const header = memoryBars(overview, width);
    const question = asked && paint('bold', `End pid ${asked.pid} and its tree? y/n  ${asked.command}`);
    const footer = [question ?? (this.message || (selected ? summaryOf(selected) : '')), paint('dim', HELP)];
    const room = Math.max(1, height - header.length - footer.length);
    const first = Math.max(0, body.findIndex(({ item }) => item && item === selected) - room + 1);
    const lines = Array.from({ length: room }, (_, index) => {
      const { text = '', item } = body[first + index] ?? {};
      return item && item === selected ? `${paint('bold', '>')}${text.slice(1)}` : text;
    });
    this.terminal?.draw([...header, ...lines, ...footer].slice(0, height));
  }
}
