import { spawn } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { CLI, createScratch, endHelpersLeft, freePort, ROOT } from '../../scripts/support.mts';
import { descendantsOf, eventually, listProcesses, processOf, signalOwn, until } from './processes';
import { Terminal } from './terminal';

export const FIXTURES = join(ROOT, 'test/fixtures');

// Bodies for `project.script`. Each ends by itself after a minute.
export const IDLE = 'setTimeout(() => process.exit(), 60e3)';
export const BUSY = 'setTimeout(() => { for (const end = Date.now() + 60e3; Date.now() < end; ); process.exit() })';
export const LISTEN = `${IDLE}; require('net').createServer((client) => client.on('error', () => {})).listen(0, '127.0.0.1', function () {
  require('fs').writeFileSync('pids/port', this.address().port + '\\n') })`;

/** A scratch project with its own HOME, and real processes in it. Every reap in it is limited to its folder. */
export class Project {
  scratch = createScratch('test');
  dir = this.scratch.folder;
  home = this.scratch.home;
  state = join(this.home, '.cache/test-orphan-guard');
  env = { ...this.scratch.env, PATH: `${this.home}/bin:${this.scratch.env.PATH}` };
  children = [];
  /** These get SIGTERM at the end, and are waited for. */
  stoppedGently = [];
  terminals = [];
  known = new Map();
  runs = 0;

  constructor() {
    for (const folder of [join(this.dir, 'pids'), join(this.home, 'bin')]) mkdirSync(folder);
    symlinkSync(CLI, join(this.home, 'bin/test-orphan-guard'));
    // The product says a bug that it survives as a warning, and not every process of it has a stderr.
    this.env.NODE_REDIRECT_WARNINGS = join(this.home, '../warnings');
    if (process.env.SUBPROCESS_COVERAGE) this.env.NODE_V8_COVERAGE = process.env.SUBPROCESS_COVERAGE;
  }

  write(path, text, mode = 0o644) {
    const file = resolve(this.dir, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode });
    return file;
  }

  read(path) {
    return existsSync(resolve(this.dir, path)) ? readFileSync(resolve(this.dir, path), 'utf8') : '';
  }

  config(text) {
    return this.write(join(this.home, '.config/test-orphan-guard/config.toml'), text);
  }

  /** So that a score is the same whether or not the contributor has an editor open. */
  ignoreIdes(more = '') {
    this.config(`threshold = 0.5\n${more}\n[weights]\nno_ide = 0\n`);
  }

  /** Gives its processes an inspector port of their own, so that tests side by side and a contributor's debugger never meet. */
  async allowLooks(more = '') {
    const port = await freePort();
    this.env.NODE_OPTIONS = `--inspect-port=${port}`;
    this.config(`why = true\n${more}`);
    return port;
  }

  async why(...pids) {
    return (await this.json(['why', '--force', ...pids].join(' '))).processes;
  }

  log() {
    return this.read(join(this.state, 'log.jsonl'))
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  registry() {
    return existsSync(join(this.state, 'runs'))
      ? readdirSync(join(this.state, 'runs')).filter((name) => name.endsWith('.json'))
      : [];
  }

  /** Whatever runs have left in the state folder, drafts and notices too. */
  runFiles() {
    return ['runs', 'notices'].flatMap((name) =>
      existsSync(join(this.state, name)) ? readdirSync(join(this.state, name)) : [],
    );
  }

  /** A CommonJS file that writes its pid to pids/NAME once its body has run. */
  script(path, body = IDLE, name = basename(path)) {
    const file = JSON.stringify(join(this.dir, 'pids', name));
    return this.write(path, `${body};\nrequire('fs').writeFileSync(${file}, process.pid + '\\n');\n`);
  }

  /** A command that shows `title` as its command line, and notes its signals in NAME.signals. */
  standIn(name, title) {
    return ['node', join(FIXTURES, 'stand-in.cjs'), this.dir, name, title];
  }

  leak(kind, name = kind) {
    return ['perl', join(FIXTURES, 'leak.pl'), kind, join(this.dir, 'pids', name)];
  }

  async number(name) {
    return Number(await eventually(() => /^\d+\n/.exec(this.read(`pids/${name}`))?.[0]));
  }

  async pid(name) {
    return this.own(await this.number(name));
  }

  /** Notes a process of this test, to be ended with it. */
  own(pid) {
    this.known.set(pid, processOf(pid)?.command);
    return pid;
  }

  /** In a session of its own, so that it has no terminal whether or not the suite has one. */
  start([program, ...args], { env, ...options } = {}) {
    const child = spawn(program, args, {
      cwd: this.dir,
      detached: true,
      stdio: 'ignore',
      ...options,
      env: { ...this.env, ...env },
    });
    child.ended = new Promise((done) => child.on('exit', (code, signal) => done({ code, signal })));
    this.children.push(child);
    return child;
  }

  /** Output goes through files, so that a leaked child cannot hold the test up. */
  async run(command, { input = '', ...options } = {}) {
    const paths = ['out', 'err'].map((name) => join(this.home, `../${name}-${this.runs++}`));
    const files = paths.map((path) => openSync(path, 'w'));
    const child = this.start(command, { stdio: ['pipe', ...files], ...options });
    for (const fd of files) closeSync(fd);
    child.stdin?.on('error', () => {}).end(input);
    return { ...(await child.ended), stdout: this.read(paths[0]), stderr: this.read(paths[1]) };
  }

  cli(words, options) {
    return this.run([CLI, ...(Array.isArray(words) ? words : words.split(' '))], options);
  }

  async json(words, options) {
    return JSON.parse((await this.cli(`${words} --json`, options)).stdout);
  }

  sh(line, options) {
    return this.run(['sh', '-c', line], options);
  }

  host(command, env) {
    return this.start(['node', join(FIXTURES, 'host.cjs')], { env: { ...env, HOSTED: JSON.stringify(command) } });
  }

  async crash(child) {
    for (const pid of descendantsOf(child.pid)) this.own(pid);
    child.kill('SIGKILL');
    await child.ended;
  }

  /** Starts the command under a host, crashes the host, and returns the pid of NAME. */
  async abandon(command, name, env) {
    const host = this.host(command, env);
    const pid = await this.pid(name);
    await this.crash(host);
    return pid;
  }

  /** The file process of a `node --test` whose runner was killed. */
  async orphanTest(path, body = IDLE) {
    this.script(path, body);
    const runner = this.start(['node', '--test', path]);
    const pid = await this.pid(basename(path));
    await this.crash(runner);
    return pid;
  }

  async terminal(shell = 'bash', rc = '') {
    const terminal = new Terminal(this, this.terminals.length);
    this.terminals.push(terminal);
    await terminal.open(shell, rc);
    return terminal;
  }

  async close() {
    await Promise.all(this.stoppedGently.map((child) => child.kill() && child.ended));
    const running = this.children.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null);
    for (const { pid } of running) for (const target of [...descendantsOf(pid), pid]) signalOwn(target);
    for (const terminal of this.terminals) terminal.close();
    for (const { pid, command } of listProcesses([...this.known.keys()]))
      if (this.known.get(pid) === command) signalOwn(pid);
    await Promise.all(running.map(({ ended }) => ended));
    // A guard that was killed just now has a watchdog, which still writes here.
    await until(() => this.registry().length === 0, 3000);
    const helpers = await endHelpersLeft(this.scratch);
    const bugs = this.read(this.env.NODE_REDIRECT_WARNINGS).match(/TestOrphanGuardWarning.*/s);
    this.scratch.remove();
    if (bugs) throw new Error(bugs[0]);
    if (helpers.length > 0) throw new Error(`the product left its own helpers running: ${helpers.join(', ')}`);
  }
}
