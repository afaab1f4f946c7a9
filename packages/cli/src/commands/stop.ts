import { stopDaemon } from '@test-orphan-guard/core/monitor';
import { print } from '../output/print';

export async function stop(): Promise<void> {
  const pid = await stopDaemon();
  print(pid ? `Stopped the daemon (pid ${pid}).` : 'The daemon is not running.');
}
