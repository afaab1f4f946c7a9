import { once } from 'node:events';
import { statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, descendantsOf, eventually, isAlive, LISTEN, test } from '#test';

describe.concurrent('reap --all', () => {
  test('kills an orphan of each kind, and plain reap none of them', async ({ project }) => {
    project.ignoreIdes();
    const orphans = {
      mcp: 'mcp-server-git',
      'dev-server': 'vite --host',
      browser: 'chromium --headless',
      media: 'ffprobe a.mp4',
      watcher: 'tail -f log',
    };
    const pids = await Promise.all(
      Object.entries(orphans).map(([kind, title]) => project.abandon(project.standIn(kind, title), kind)),
    );
    expect((await project.json('reap')).rows).toEqual([]);
    expect((await project.json('reap --all')).rows.map(({ kind }) => kind).sort()).toEqual(Object.keys(orphans).sort());
    expect(aliveOf(pids)).toEqual([]);
  });

  test('keeps a server while a client is connected, and kills it afterwards', async ({ project }) => {
    project.ignoreIdes();
    const pid = await project.abandon(['node', project.script('node_modules/.bin/vite', LISTEN)], 'vite');
    const client = connect(await project.number('port'), '127.0.0.1');
    await once(client, 'connect');
    expect((await project.json('scan')).rows).toMatchObject([
      { pid, verdict: 'suspect', reasons: expect.arrayContaining(['orphaned, but a client is connected']) },
    ]);
    await project.cli('reap --all');
    expect(isAlive(pid)).toBe(true);
    await once(client.end().resume(), 'close');
    await project.cli('reap --all');
    expect(isAlive(pid)).toBe(false);
  });

  test('keeps servers that have a host, a log file or a terminal', async ({ project, needs }) => {
    needs('tmux');
    project.ignoreIdes();
    for (const name of ['hosted', 'logging', 'terminal'])
      project.script(`${name}/node_modules/.bin/vite`, undefined, name);
    project.host(['node', 'hosted/node_modules/.bin/vite']);
    await project.sh('node logging/node_modules/.bin/vite >log 2>&1 &');
    await (await project.terminal()).enter('(node terminal/node_modules/.bin/vite &)');
    const pids = await Promise.all(['hosted', 'logging', 'terminal'].map((name) => project.pid(name)));
    expect([(await project.json('reap --all')).rows, aliveOf(pids)]).toEqual([[], pids]);
  });

  test('a config identifies a server and names its client; a broken one is a warning', async ({ project }) => {
    const [known, unknown] = [project.script('tools/known.cjs'), project.script('tools/unknown.cjs')];
    project.write(
      join(project.home, '.claude.json'),
      JSON.stringify({ projects: { [project.dir]: { mcpServers: { tools: { command: 'node', args: [known] } } } } }),
    );
    project.write(join(project.home, '.cursor/mcp.json'), '{ "mcpServers": ');
    const pids = [
      await project.abandon(['node', known], 'known.cjs'),
      await project.abandon(['node', unknown], 'unknown.cjs'),
    ];
    const { stdout, stderr } = await project.cli('reap --all');
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('(Claude Code)'),
      expect.stringMatching(/warning.*\.cursor\/mcp\.json: line 1/),
    ]);
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test("the user's pattern, with its own signal", async ({ project }) => {
    project.ignoreIdes(
      '[[patterns]]\nname = "queue"\nkind = "Dev-Server"\nprograms = ["Queue"]\nsubcommands = ["work"]\nsignal = "int"',
    );
    const pids = [
      await project.abandon(project.standIn('a', 'queue work'), 'a'),
      await project.abandon(project.standIn('b', 'queue migrate'), 'b'),
    ];
    await project.cli('reap --all');
    expect([aliveOf(pids), project.read('a.signals')]).toEqual([[pids[1]], 'SIGINT ']);
  });

  test('two reaps at once send a recorder one SIGINT between them', async ({ project }) => {
    project.ignoreIdes();
    const pid = await project.abandon(project.standIn('ffmpeg', 'ffmpeg -f x11grab -i :0 out.mp4'), 'ffmpeg');
    const results = await Promise.all([
      project.cli('reap --all'),
      project.cli('reap --all'),
      project.cli('reap --all'),
    ]);
    expect([
      results.map(({ code }) => code),
      isAlive(pid),
      project.read('ffmpeg.signals'),
      project.log().length,
    ]).toEqual([[0, 0, 0], false, 'SIGINT ', 1]);
  });

  test("a real ffmpeg's recording plays afterwards", async ({ project, needs }) => {
    needs('ffmpeg', 'ffprobe');
    project.ignoreIdes();
    const host = project.host(
      'ffmpeg -nostdin -v quiet -re -f lavfi -i testsrc=size=64x64:duration=60 -c:v mpeg4 -flush_packets 1 out.mp4'.split(
        ' ',
      ),
    );
    await eventually(() => statSync(join(project.dir, 'out.mp4'), { throwIfNoEntry: false })?.size > 2000);
    const pids = descendantsOf(host.pid);
    await project.crash(host);
    await project.cli('reap --all');
    expect([aliveOf(pids), (await project.run(['ffprobe', 'out.mp4'])).code]).toEqual([[], 0]);
  });
});
