import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { CLI, test } from '#test';

const SHOW = ['sh', '-c', 'echo "$PATH ${NODE_PATH-none} ${_VOLTA_TOOL_RECURSION-none}"'];

/** The layout and the variables with which Volta starts a global tool. */
function asGlobalTool(project) {
  const tools = join(project.home, '.volta/tools');
  const bin = join(tools, 'image/packages/test-orphan-guard/bin/test-orphan-guard');
  mkdirSync(dirname(bin), { recursive: true });
  symlinkSync(CLI, bin);
  const PATH = `${tools}/image/npm/11.0.0/bin:${tools}/image/node/22.13.0/bin:${project.env.PATH}`;
  return { bin, env: { PATH, NODE_PATH: `${tools}/shared:`, _VOLTA_TOOL_RECURSION: '1' } };
}

test('started by Volta, the guard gives its command the environment that the user had', async ({ project }) => {
  const { bin, env } = asGlobalTool(project);
  const { stdout } = await project.run([bin, 'run', ...SHOW], { env });
  expect(stdout).toBe(`${project.env.PATH} none none\n`);
});

test("inside another of Volta's tools, the environment stays that tool's", async ({ project }) => {
  const { env } = asGlobalTool(project);
  const { stdout } = await project.cli(['run', ...SHOW], { env });
  expect(stdout).toBe(`${env.PATH} ${env.NODE_PATH} 1\n`);
});
