import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import plist from 'plist';
import { describe, expect } from 'vitest';
import { CLI, isLinux, test } from '#test';
import { renderPlist, renderUnit } from '../../src/install/service-files';
import { programPaths, specIn } from '../../src/install/service-reading';

const ODD = '/a b/100% $HOME & <c> "d" \\e';
const SPEC = { argv: ['/bin/sh', `${ODD}/cli.js`, 'start'], environment: { GUARD_STATE_DIR: ODD } };

test('a real plist parser reads every path back as text', () => {
  expect(plist.parse(renderPlist(SPEC))).toEqual({
    Label: 'dev.test-orphan-guard.daemon',
    ProgramArguments: SPEC.argv,
    EnvironmentVariables: SPEC.environment,
    RunAtLoad: true,
    KeepAlive: { SuccessfulExit: false },
  });
});

test('a unit quotes as systemd asks, and doctor reads both files back', () => {
  expect(renderUnit(SPEC)).toContain(
    'ExecStart="/bin/sh" "/a b/100%% $$HOME & <c> \\"d\\" \\\\e/cli.js" "start"\nEnvironment="GUARD_STATE_DIR=/a b/100%% $HOME',
  );
  for (const text of [renderUnit(SPEC), renderPlist(SPEC)])
    expect([programPaths(text), specIn(text).environment]).toEqual([SPEC.argv.slice(0, 2), SPEC.environment]);
  expect(() => renderUnit({ ...SPEC, argv: ['/a\nb'] })).toThrow('control character');
});

test.runIf(isLinux)('systemd-analyze accepts the unit, with Node in an odd folder too', async ({ project, needs }) => {
  needs('systemd-analyze');
  const node = join(project.dir, "no de%$&'");
  symlinkSync(process.execPath, node);
  for (const text of [
    (await project.cli('install service --dry-run')).stdout,
    renderUnit({ ...SPEC, argv: [node, ...SPEC.argv] }),
  ]) {
    const { code, stderr } = await project.run(['systemd-analyze', 'verify', project.write('guard.service', text)]);
    expect([text, code, stderr]).toEqual([
      expect.stringContaining('ExecStart='),
      0,
      expect.not.stringContaining('guard.service'),
    ]);
  }
});

// The managers here are scripts that note their arguments: the contributor's own must not be touched.
describe.concurrent.for([
  [
    'linux',
    'systemctl',
    '.config/systemd/user/test-orphan-guard.service',
    /enable test-orphan-guard.*\n.*restart/,
    /disable --now/,
  ],
  [
    'darwin',
    'launchctl',
    'Library/LaunchAgents/dev.test-orphan-guard.daemon.plist',
    /enable gui.*\nbootstrap gui\/\d+ .*plist/,
    /bootstrap.*\nbootout gui/,
  ],
])('on %s', ([platform, manager, file, starts, stops]) => {
  function prepare(project, status) {
    project.write(
      join(project.home, 'bin', manager),
      `#!/bin/sh\necho "$@" >>'${project.dir}/calls'; exit ${status}`,
      0o755,
    );
    return {
      env: {
        NODE_OPTIONS: `-r ${project.write('platform.cjs', `Object.defineProperty(process, 'platform', { value: '${platform}' })`)}`,
      },
    };
  }

  test('install starts the service, and uninstall stops and removes it', async ({ project }) => {
    const options = prepare(project, 0);
    expect(await project.cli('install service', options)).toMatchObject({ code: 0 });
    expect([project.read(join(project.home, file)), project.read('calls')]).toEqual([
      expect.stringContaining(CLI),
      expect.stringMatching(starts),
    ]);
    expect(await project.cli('uninstall service', options)).toMatchObject({ code: 0 });
    expect([existsSync(join(project.home, file)), project.read('calls')]).toEqual([
      false,
      expect.stringMatching(stops),
    ]);
  });

  test('a second install keeps the kill scope of the first, and stops at an edit', async ({ project }) => {
    const options = prepare(project, 0);
    const path = project.write(
      join(project.home, file),
      (await project.cli('install service --dry-run', options)).stdout,
    );
    const first = project.read(path);
    const unscoped = { env: { ...options.env, TEST_ORPHAN_GUARD_WITHIN: '' } };
    expect([first, (await project.cli('install service --dry-run', unscoped)).stdout]).toEqual([
      expect.stringContaining(project.dir),
      first,
    ]);
    for (const edited of [first.replace('\n', '\n# mine\n'), first.replace('--foreground', '--dry-run')]) {
      project.write(path, edited);
      const { code, stderr } = await project.cli('install service', options);
      expect([code, stderr, project.read(path)]).toEqual([
        1,
        expect.stringMatching(/would be lost: .*(mine|dry-run)/),
        edited,
      ]);
    }
  });

  test('with no service manager it names `start` and writes nothing', async ({ project }) => {
    expect(await project.cli('install service', prepare(project, 1))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('test-orphan-guard start'),
    });
    expect(existsSync(join(project.home, file))).toBe(false);
  });
});
