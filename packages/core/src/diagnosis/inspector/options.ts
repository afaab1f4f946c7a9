import { opensInspector } from '../../catalog/interactive';
import { isNodeTestRunner } from '../../catalog/node-options';
import { parseProgram } from '../../catalog/program';
import { GuardError } from '../../errors';
import type { EntryWithInherited } from '../../platform/types';

const DEFAULT_PORT = 9229;

/**
 * The port that the signal should open, unless the process has chosen another. It throws if the options say that none
 * would, or none that is safe.
 */
export function inspectorPortOf({ argv, inherited }: EntryWithInherited): number {
  const program = parseProgram(argv);
  const ownWords = argv.slice(1, argv.length - program.args.length - (program.script ? 1 : 0));
  const options =
    ` ${inherited?.variables?.NODE_OPTIONS ?? ''} ${program.interpreter ? ownWords.join(' ') : ''} `.replaceAll(
      '_',
      '-',
    );
  if (opensInspector(program, inherited?.variables))
    throw new GuardError('it was started for a debugger, so use that debugger');
  if (isNodeTestRunner(program) && !/isolation[= ]none /.test(options))
    throw new GuardError('the parent process of `node --test` has no inspector');
  const refusal = / (--disable-sigusr1|--(?:experimental-)?permission|--inspect-publish-uid[= ]stderr) /.exec(options);
  if (refusal) throw new GuardError(`it was started with ${refusal[1]}`);
  const given = [...options.matchAll(/ --(?:inspect|debug)-port[= ]"?([^\s"]+)/g)].at(-1)?.[1];
  const port = given ? Number(/^(?:127\.0\.0\.1:)?(\d+)$/.exec(given)?.[1]) : DEFAULT_PORT;
  if (!port) throw new GuardError('its --inspect-port is no fixed port of 127.0.0.1');
  return port;
}
