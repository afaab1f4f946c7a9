// Walks a line as a shell would, but into every branch: a kill counts wherever it stands.

import type { Machine } from '@test-orphan-guard/core/reaper';
import type { Command, ParsedScript, Redirection, SyntaxNode, While } from 'unbash';
import { killWith } from './basics';
import { CheckedPids } from './checked';
import { runProgram } from './programs';
import { fieldsIn, linesOf } from './tool';
import { expand, joined, type Scope, valueOfWord } from './words';

export interface Kill {
  pid: number;
  /** As `kill` takes it, such as `-9`. */
  signal?: string;
}

/** What a command reads or prints. Undefined if that is not known. */
type Text = string | undefined;

export class Shell implements Scope {
  readonly kills: Kill[] = [];
  readonly variables: Scope['variables'];
  private readonly found = new Set<number>();
  private readonly checked = new CheckedPids();
  private readonly functions = new Map<string, SyntaxNode>();
  private readonly traps: string[] = [];
  private source = '';

  constructor(
    private readonly machine: Machine,
    private readonly parse: (text: string) => ParsedScript,
  ) {
    this.variables = new Map(Object.entries({ USER: machine.user, LOGNAME: machine.user, UID: String(machine.uid) }));
  }

  runScript(text: string, args: string[] = []): Text {
    const script = this.parse(text);
    if (script.errors?.length) return undefined;
    const outerSource = this.source;
    this.source = text;
    this.setArguments(args);
    const output = this.run(script);
    // A trap sees the variables that the line set after it.
    for (const trap of this.traps.splice(0)) this.runScript(trap);
    this.source = outerSource;
    return output;
  }

  run(node: SyntaxNode, input?: Text): Text {
    switch (node.type) {
      case 'Script':
      case 'CompoundList':
        return joined(node.commands.map((statement) => this.run(statement.command, input)));
      case 'BraceGroup':
      case 'Subshell':
        return this.run(node.body, input);
      case 'Pipeline':
        return node.commands.reduce((before: Text, one) => this.run(one, before), input);
      case 'AndOr':
        return joined(
          node.commands.map((one, at) => (node.operators[at] ? this.test(one, input) : this.run(one, input))),
        );
      case 'If': {
        const outputs = [node, ...node.elif].flatMap(({ clause, then }) => [this.test(clause), this.run(then)]);
        return joined([...outputs, node.else ? this.run(node.else) : '']);
      }
      case 'Case':
        this.checked.noteCondition(node.word.text);
        return joined(node.items.map(({ body }) => this.run(body)));
      case 'For': {
        const values = node.wordlist && expand(node.wordlist, this);
        return this.loop(
          node.body,
          [node.name.value],
          values?.map((value) => [value]),
        );
      }
      case 'While':
        return this.whileLoop(node, input);
      case 'Function':
        this.functions.set(node.name.value, node.body);
        this.call(node.name.value, [], undefined);
        return '';
      case 'Redirected':
        return this.redirected(node.redirects, input, (given) => this.run(node.command, given));
      case 'Command':
        return this.redirected(node.redirects, input, (given) => this.command(node, given));
      default:
        return 'body' in node && node.body ? this.run(node.body as SyntaxNode) : '';
    }
  }

  /** Runs a command whose status decides what comes next. */
  private test(node: SyntaxNode, input?: Text): Text {
    const output = this.run(node, input);
    this.checked.noteCondition(this.source.slice(node.pos, node.end));
    return output;
  }

  private setArguments(args: string[]): void {
    for (const [index, value] of args.entries()) this.assign(String(index), value);
  }

  private assign(name: string, value: Text, madeFrom = value ?? ''): void {
    this.variables.set(name, value);
    this.checked.noteVariable(name, madeFrom);
  }

  /** Each round gives the loop's variables their values. Undefined rounds are not known. */
  private loop(body: SyntaxNode, names: string[], rounds: string[][] | undefined): Text {
    const outputs = (rounds?.length ? rounds : [undefined]).map((values) => {
      for (const [at, name] of names.entries()) this.assign(name, values && (values[at] ?? ''), values?.join(' '));
      return this.run(body);
    });
    return joined(outputs);
  }

  /** In `while read`, the last name takes the rest of the line. */
  private whileLoop({ clause, body }: While, input: Text): Text {
    const [{ command } = {}] = clause.commands;
    if (command?.type !== 'Command' || command.name?.value !== 'read')
      return joined([this.test(clause), this.run(body)]);
    const names = command.args.map(({ text }) => text).filter((text) => !text.startsWith('-'));
    const split = (fields: string[]): string[] => [...fields.splice(0, names.length - 1), fields.join(' ')];
    return this.loop(body, names, input === undefined ? undefined : linesOf(input).map(fieldsIn).map(split));
  }

  private redirected(redirects: readonly Redirection[], piped: Text, run: (input: Text) => Text): Text {
    const source = redirects.findLast(({ operator }) => operator.startsWith('<'));
    const word = source?.type === 'HereDoc' ? undefined : source?.target;
    const isKnown = word && (source?.type === 'HereString' || word.text.startsWith('<('));
    const output = run(source ? (isKnown ? valueOfWord(word, this) : undefined) : piped);
    const isSentAway = redirects.some(
      ({ operator, descriptor }) =>
        operator.includes('>') && (descriptor?.type === 'FileDescriptor' ? descriptor.value : 1) === 1,
    );
    return isSentAway ? '' : output;
  }

  /** The function is out of reach meanwhile, so one that calls itself is walked once. */
  private call(name: string, args: string[], input: Text): Text {
    const body = this.functions.get(name) as SyntaxNode;
    this.functions.delete(name);
    this.setArguments([name, ...args]);
    const output = this.run(body, input);
    this.functions.set(name, body);
    return output;
  }

  private command({ name, prefix, args }: Command, input: Text): Text {
    if (!name || ['export', 'local', 'declare', 'readonly'].includes(name.value)) {
      for (const part of [...prefix, ...args]) {
        if (part.type !== 'Assignment') continue;
        const value = part.value.type === 'Word' && !part.append ? valueOfWord(part.value, this) : undefined;
        this.assign(part.name, value, `${value} ${part.text}`);
      }
      return '';
    }
    const words = expand([name, ...args.filter((word) => word.type === 'Word')], this);
    if (!words) return undefined;
    if (this.functions.has(name.value)) return this.call(name.value, words.slice(1), input);
    if (name.value === 'trap') this.traps.push(words.slice(1).find((word) => word !== '--') ?? '');
    return runProgram(words, {
      input,
      machine: this.machine,
      found: (pids) => {
        for (const pid of pids) this.found.add(pid);
      },
      signal: (pids, signal) => {
        if (signal !== '-0') this.kills.push(...pids.map((pid) => ({ pid, signal })));
      },
      kill: killWith(
        (pid) => this.found.has(pid) && !this.checked.has(pid) && !args.some(({ text }) => text === `${pid}`),
      ),
      runScript: (text, given) => this.runScript(text, given),
    });
  }
}
