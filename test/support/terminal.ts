import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, until } from './processes';

const PROMPT = 'ready>';

/** A bash 3.2, which every Mac has as both bash and sh. */
export const BASH_3 = process.platform === 'darwin' ? '/bin/bash' : process.env.TEST_BASH_3;

/** The shells to test. Each `name` also opens a terminal. */
export const TESTED_SHELLS = [
  ...['zsh', 'bash', 'fish'].map((shell) => ({ name: shell, shell, program: shell })),
  ...(BASH_3 ? [{ name: 'bash 3.2', shell: 'bash', program: BASH_3 }] : []),
];

/** Makes the shims in `folder` run as on a Mac, where /bin/sh is bash 3.2. */
export function useBash3AsSh(project, folder) {
  const sh = join(project.home, 'sh');
  if (!existsSync(sh)) symlinkSync(BASH_3, sh);
  for (const file of readdirSync(folder).map((name) => join(folder, name)))
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^#!.*/, `#!${sh}`));
}

const bash = (program) => (file) => ({ command: [program, '--rcfile', file, '-i'], start: `PS1='${PROMPT} '` });

const SHELLS = {
  bash: bash('bash'),
  'bash 3.2': bash(BASH_3),
  zsh: () => ({ command: ['zsh', '-d', '-i'], start: `PS1='${PROMPT} '` }),
  fish: (file) => ({
    command: ['fish', '--no-config', '-i', '-C', `source '${file}'`],
    start: `set fish_greeting; set fish_autosuggestion_enabled 0; function fish_prompt; echo -n '${PROMPT} '; end`,
  }),
};

/** An interactive shell on a real terminal: a tmux server of the test's own. */
export class Terminal {
  lines = 0;

  constructor(project, index) {
    this.project = project;
    this.folder = join(project.home, `t${index}`);
  }

  tmux(...args) {
    const { dir: cwd, env } = this.project;
    const variables = { ...env, ZDOTDIR: this.folder, HISTFILE: '/dev/null', BASH_SILENCE_DEPRECATION_WARNING: '1' };
    return spawnSync('tmux', ['-S', `${this.folder}/s`, '-f', '/dev/null', ...args], {
      cwd,
      env: variables,
      encoding: 'utf8',
    }).stdout;
  }

  async open(shell, rc) {
    const file = join(this.folder, '.zshrc');
    const { command, start } = SHELLS[shell](file);
    this.project.write(file, `${start}\n${rc}\n`);
    this.tmux('new-session', '-d', '-x', '400', '-y', '200', ...command);
    this.tmux('run-shell', '-b', '-d', '120', '-C', 'kill-server');
    await this.expect(PROMPT);
  }

  screen() {
    return this.tmux('capture-pane', '-p', '-J').replace(/ +$/gm, '').trim();
  }

  async expect(text) {
    if (!(await until(() => this.screen().includes(text), 40_000))) throw new Error(`no ${text} in:\n${this.screen()}`);
  }

  type(line) {
    this.tmux('send-keys', '-l', '--', `${line}\r`);
  }

  press(key) {
    this.tmux('send-keys', key);
  }

  async prompt() {
    await eventually(() => this.screen().endsWith(`\n${PROMPT}`));
  }

  /** Types a command and returns what it printed. */
  async enter(line) {
    // The tail tells this line's echo from those before it.
    const tail = `; true ${++this.lines}.`;
    this.type(line + tail);
    await this.expect(`${tail}\n`);
    await this.prompt();
    return this.screen().split(`${tail}\n`).at(-1).slice(0, -PROMPT.length).trim();
  }

  close() {
    this.tmux('kill-server');
  }
}
