// From a position in a thread's compiled code to its source.

import type { Debugger, Profiler } from 'node:inspector';
import { linkIn, readSourceFile, SourceMaps, toPath } from '../source-maps';
import type { CodePlace } from '../types';
import { LOAD, type RemoteObjects } from './objects';
import * as probes from './probes';
import { vitestStateIn } from './running-test';
import type { Session } from './session';

type Position = Debugger.Location & { url?: string };

type Script = Partial<Debugger.ScriptParsedEventDataType>;

export class Scripts {
  private readonly byId = new Map<string, Script>();
  private readonly maps = new SourceMaps();
  private readonly links = new Map<string, Promise<string | undefined>>();
  private vitestModules?: Promise<Map<string, probes.Inside>>;
  /** No runner or loader compiles its files, so a script that the debugger did not describe is as it is on disk. */
  private loadsPlainly = false;

  constructor(
    private readonly session: Session,
    private readonly objects: RemoteObjects,
  ) {
    session.events.on('Debugger.scriptParsed', (script) => this.byId.set(script.scriptId, script));
  }

  /** The debugger tells of each script's map as it starts. It also resets V8's coverage, so it is not always allowed. */
  async list(mayUseDebugger: boolean, hasContexts: boolean): Promise<void> {
    const { session, objects } = this;
    if (mayUseDebugger) {
      // A `debugger` statement must not stop at it.
      const skip = session.send('Debugger.setSkipAllPauses', { skip: true });
      await Promise.all([skip, session.send('Debugger.enable'), session.send('Debugger.disable')]);
      return;
    }
    const coverage = await session.send<Profiler.GetBestEffortCoverageReturnType>('Profiler.getBestEffortCoverage');
    for (const { scriptId, url } of coverage?.result ?? []) this.byId.set(scriptId, { url });
    const loader = await objects.locate(await objects.evaluate(`${LOAD}('node:module')._extensions['.js']`));
    const isHooked = !this.byId.get(loader?.scriptId ?? '')?.url?.startsWith('node:');
    const isVitest = (await objects.evaluate('"__vitest_worker__" in globalThis'))?.value;
    this.loadsPlainly = !isHooked && !isVitest && !hasContexts;
  }

  fileOf({ scriptId, url }: Position): string {
    return toPath(this.byId.get(scriptId)?.url ?? url ?? '');
  }

  async placeOf(position: Position, name = ''): Promise<CodePlace> {
    const { scriptId, lineNumber, columnNumber = 0 } = position;
    const [file, line] = [this.fileOf(position), lineNumber + 1];
    if (!file.startsWith('/') || file.includes('node_modules/')) return { name, file, line };
    if (!this.links.has(scriptId)) this.links.set(scriptId, this.linkOf(file, this.byId.get(scriptId) ?? {}));
    const link = await this.links.get(scriptId);
    if (link === undefined) return { name, file };
    const original = this.maps.originalOf(file, link, line, columnNumber);
    return { name, file: original.file, line: original.line };
  }

  /** The address of its map. Empty if it needs none, and undefined if it was compiled and its map is not at hand. */
  private async linkOf(file: string, { sourceMapURL, length, hasSourceURL }: Script): Promise<string | undefined> {
    const compiled = sourceMapURL || (await this.vitestLinkOf(file));
    if (compiled) return compiled;
    const text = readSourceFile(file);
    // Node takes the types out of a file without moving anything, and then adds its address.
    const added = hasSourceURL ? file.length + 60 : 1;
    const isAsOnDisk =
      length === undefined
        ? this.loadsPlainly && /\.[cm]?js$/.test(file)
        : length >= text.length && length <= text.length + added;
    return isAsOnDisk ? linkIn(text) : undefined;
  }

  private async vitestLinkOf(file: string): Promise<string | undefined> {
    const { objects } = this;
    const listModules = async (): Promise<Map<string, probes.Inside>> => {
      const table = await objects.call(probes.vitestModules, await vitestStateIn(objects));
      const entries = await objects.properties((await objects.properties(table)).get('[[Entries]]'));
      // An entry is described as {"ID" => Object}, and Map's own methods may be mocked.
      return new Map(
        [...entries.values()].map((entry) => [/^\{"(.*)" => /.exec(entry?.description ?? '')?.[1] ?? '', entry]),
      );
    };
    this.vitestModules ??= listModules();
    let found = (await this.vitestModules).get(file);
    for (const key of ['value', 'meta']) found = (await objects.properties(found)).get(key);
    const meta = await objects.properties(found);
    const [map, code] = [meta.get('sourceMap')?.value, meta.get('code')?.value];
    return typeof map === 'string'
      ? `data:application/json,${encodeURIComponent(map)}`
      : linkIn(String(code ?? '')) || undefined;
  }
}
