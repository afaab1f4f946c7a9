import { once } from 'node:events';
import { statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { aliveOf, descendantsOf, eventually, isAlive, LISTEN, test } from '#test';

describe.concurrent('reap --all', () => {
  test('kills an orphan of each kind, and plain reap none of them', async ({ scene }) => {
    scene.ignoreIdes();
    const orphans = {
      mcp: 'mcp-server-git',
      'dev-server': 'vite --host',
      browser: 'chromium --headless',
      media: 'ffprobe a.mp4',
      watcher: 'tail -f log',
    };
    const pids = await Promise.all(
      Object.entries(orphans).map(([kind, title]) => scene.abandon(scene.standIn(kind, title), kind)),
    );
    expect((await scene.json('reap')).rows).toEqual([]);
    expect((await scene.json('reap --all')).rows.map(({ kind }) => kind).sort()).toEqual(Object.keys(orphans).sort());
    expect(aliveOf(pids)).toEqual([]);
  });

  test('keeps a server while a client is connected, and kills it afterwards', async ({ scene }) => {
    scene.ignoreIdes();
    const pid = await scene.abandon(['node', scene.script('node_modules/.bin/vite', LISTEN)], 'vite');
    const client = connect(await scene.number('port'), '127.0.0.1');
    await once(client, 'connect');
    expect((await scene.json('scan')).rows).toMatchObject([
      { pid, verdict: 'suspect', reasons: expect.arrayContaining(['orphaned, but a client is connected']) },
    ]);
    await scene.cli('reap --all');
    expect(isAlive(pid)).toBe(true);
    await once(client.end().resume(), 'close');
    await scene.cli('reap --all');
    expect(isAlive(pid)).toBe(false);
  });

  test('keeps servers that have a host, a log file or a terminal', async ({ scene, needs }) => {
    needs('tmux');
    scene.ignoreIdes();
    for (const name of ['hosted', 'logging', 'terminal'])
      scene.script(`${name}/node_modules/.bin/vite`, undefined, name);
    scene.host(['node', 'hosted/node_modules/.bin/vite']);
    await scene.sh('node logging/node_modules/.bin/vite >log 2>&1 &');
    await (await scene.terminal()).enter('(node terminal/node_modules/.bin/vite &)');
    const pids = await Promise.all(['hosted', 'logging', 'terminal'].map((name) => scene.pid(name)));
    expect([(await scene.json('reap --all')).rows, aliveOf(pids)]).toEqual([[], pids]);
  });

  test('a config identifies a server and names its client; a broken one is a warning', async ({ scene }) => {
    const [known, unknown] = [scene.script('tools/known.cjs'), scene.script('tools/unknown.cjs')];
    scene.write(
      join(scene.home, '.claude.json'),
      JSON.stringify({ projects: { [scene.dir]: { mcpServers: { tools: { command: 'node', args: [known] } } } } }),
    );
    scene.write(join(scene.home, '.cursor/mcp.json'), '{ "mcpServers": ');
    const pids = [
      await scene.abandon(['node', known], 'known.cjs'),
      await scene.abandon(['node', unknown], 'unknown.cjs'),
    ];
    const { stdout, stderr } = await scene.cli('reap --all');
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('(Claude Code)'),
      expect.stringMatching(/warning.*\.cursor\/mcp\.json: line 1/),
    ]);
    expect(aliveOf(pids)).toEqual([pids[1]]);
  });

  test("the user's pattern, with its own signal", async ({ scene }) => {
    scene.ignoreIdes(
      '[[patterns]]\nname = "queue"\nkind = "Dev-Server"\nprograms = ["Queue"]\nsubcommands = ["work"]\nsignal = "int"',
    );
    const pids = [
      await scene.abandon(scene.standIn('a', 'queue work'), 'a'),
      await scene.abandon(scene.standIn('b', 'queue migrate'), 'b'),
    ];
    await scene.cli('reap --all');
    expect([aliveOf(pids), scene.read('a.signals')]).toEqual([[pids[1]], 'SIGINT ']);
  });

  test('two reaps at once send a recorder one SIGINT between them', async ({ scene }) => {
    scene.ignoreIdes();
    const pid = await scene.abandon(scene.standIn('ffmpeg', 'ffmpeg -f x11grab -i :0 out.mp4'), 'ffmpeg');
    const results = await Promise.all([scene.cli('reap --all'), scene.cli('reap --all'), scene.cli('reap --all')]);
    expect([results.map(({ code }) => code), isAlive(pid), scene.read('ffmpeg.signals'), scene.log().length]).toEqual([
      [0, 0, 0],
      false,
      'SIGINT ',
      1,
    ]);
  });

  test("a real ffmpeg's recording plays afterwards", async ({ scene, needs }) => {
    needs('ffmpeg', 'ffprobe');
    scene.ignoreIdes();
    const host = scene.host(
      'ffmpeg -nostdin -v quiet -re -f lavfi -i testsrc=size=64x64:duration=60 -c:v mpeg4 -flush_packets 1 out.mp4'.split(
        ' ',
      ),
    );
    await eventually(() => statSync(join(scene.dir, 'out.mp4'), { throwIfNoEntry: false })?.size > 2000);
    const pids = descendantsOf(host.pid);
    await scene.crash(host);
    await scene.cli('reap --all');
    expect([aliveOf(pids), (await scene.run(['ffprobe', 'out.mp4'])).code]).toEqual([[], 0]);
  });
});
