import { LiveView } from '@test-orphan-guard/core/monitor';
import { planSurvey } from '@test-orphan-guard/core/reaper';
import { print, terminal } from '../output/print';
import { availableWidth } from '../output/table';
import { listLines, memoryBars } from '../top/frame';
import { Screen } from '../top/screen';

export async function top({ within }: { within?: string }): Promise<void> {
  const view = new LiveView(await planSurvey({ all: true, within, warn: () => {} }));
  if (terminal() && process.stdin.isTTY && process.env.TERM !== 'dumb') return new Screen(view).run();
  await view.scan();
  const overview = view.overview();
  const lines = await listLines(overview, availableWidth());
  print(...memoryBars(overview, availableWidth()), ...lines.map(({ text }) => text));
}
