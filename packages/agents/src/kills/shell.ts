// Walks a line as a shell would. A branch that may or may not be taken is walked "in doubt": its kills do not count.

import type { Machine } from '@test-orphan-guard/core/reaper';
import type {
  AndOr,
  Command,
  CompoundList,
  For,
  If,
  ParsedScript,
  Redirection,
  SyntaxNode,
  TestExpression,
  While,
} from 'unbash';
import { isTrue, killWith } from './basics';
import { runProgram } from './programs';
import { fieldsIn, linesOf, type Outcome, printed } from './tool';
import { expand, joined, type Scope, valueOfWord } from './words';

export interface Kill {
  pid: number;
  /** As `kill` takes it, such as `-9`. */
  signal?: string;
}

type Input = string | undefined;

const inTurn = (outcomes: Outcome[]): Outcome => ({
  output: joined(outcomes.map(({ output }) => output)),
  succeeded: outcomes.length === 0 || outcomes.at(-1)?.succeeded,
});

const not = (answer: boolean | undefined): boolean | undefined => (answer === undefined ? undefined : !answer);

export class Shell implements Scope {
  readonly kills: Kill[] = [];
  readonly variables: Scope['variables'];
  private readonly found = new Set<number>();
  private doubts = 0;
  /** One of `continue`, `break` and `exit` that may have been reached. All is in doubt until its effect ends. */
  private leftBy?: string;

  constructor(
    private readonly machine: Machine,
    private readonly parse: (text: string) => ParsedScript,
  ) {
    this.variables = new Map(Object.entries({ USER: machine.user, LOGNAME: machine.user, UID: String(machine.uid) }));
  }

  private get isSure(): boolean {
    return this.doubts === 0 && !this.leftBy;
  }

  runScript(text: string, args: string[] = []): Outcome {
    const script = this.parse(text);
    for (const [index, value] of args.entries()) this.variables.set(String(index), value);
    return script.errors?.length ? {} : this.inSubshell(script);
  }

  outputOf(script: ParsedScript): string | undefined {
    return this.inSubshell(script).output;
  }

  private inSubshell(body: ParsedScript | CompoundList, input?: Input): Outcome {
    const { leftBy } = this;
    const outcome = this.run(body, input);
    this.leftBy = leftBy;
    return outcome;
  }

  private run(node: SyntaxNode, input?: Input): Outcome {
    switch (node.type) {
      case 'Script':
      case 'CompoundList':
        return inTurn(node.commands.map((statement) => this.run(statement.command, input)));
      case 'BraceGroup':
        return this.run(node.body, input);
      case 'Subshell':
        return this.inSubshell(node.body, input);
      case 'Pipeline': {
        const last = node.commands.reduce((before: Outcome, one) => this.run(one, before.output), { output: input });
        return node.prefixes.some(({ type }) => type === 'Negation')
          ? { ...last, succeeded: not(last.succeeded) }
          : last;
      }
      case 'AndOr':
        return this.andOr(node, input);
      case 'If':
        return this.ifElse([node, ...node.elif], node.else);
      case 'For':
        return this.forLoop(node);
      case 'While':
        return this.whileLoop(node, input);
      case 'TestCommand':
        return { output: '', succeeded: this.test(node.expression) };
      case 'Redirected':
        return this.redirected(node.redirects, input, (given) => this.run(node.command, given));
      case 'Command':
        return this.redirected(node.redirects, input, (given) => this.command(node, given));
      case 'Case':
        for (const { body } of node.items) this.branch(undefined, body);
        return {};
      default:
        return {};
    }
  }

  private branch(isTaken: boolean | undefined, node: SyntaxNode, input?: Input): Outcome {
    if (isTaken) return this.run(node, input);
    this.doubts++;
    this.run(node, input);
    this.doubts--;
    return {};
  }

  private andOr({ commands: [first, ...others], operators }: AndOr, input: Input): Outcome {
    return others.reduce(
      (before: Outcome, next, at) => {
        const isTaken = operators[at] === '&&' ? before.succeeded : not(before.succeeded);
        return isTaken === false ? before : inTurn([before, this.branch(isTaken, next, input)]);
      },
      this.run(first as SyntaxNode, input),
    );
  }

  private ifElse([first, ...others]: Pick<If, 'clause' | 'then'>[], otherwise: CompoundList | undefined): Outcome {
    if (!first) return otherwise ? this.run(otherwise) : printed([], true);
    const { succeeded } = this.run(first.clause);
    if (succeeded !== undefined) return succeeded ? this.run(first.then) : this.ifElse(others, otherwise);
    for (const body of [first.then, ...others.map(({ then }) => then), otherwise])
      if (body) this.branch(undefined, body);
    return {};
  }

  /** Each round gives the loop's variables their values. Undefined rounds are not known. */
  private loop(body: CompoundList, names: string[], rounds: string[][] | undefined): Outcome {
    const { leftBy } = this;
    const outcomes = (rounds ?? [undefined]).map((values) => {
      for (const [at, name] of names.entries()) this.variables.set(name, values && (values[at] ?? ''));
      const outcome = this.branch(values && true, body);
      if (this.leftBy === 'continue') this.leftBy = leftBy;
      return outcome;
    });
    if (this.leftBy === 'break') this.leftBy = leftBy;
    return inTurn(outcomes);
  }

  private forLoop({ name, wordlist, body }: For): Outcome {
    return this.loop(body, [name.value], wordlist && expand(wordlist, this)?.map((value) => [value]));
  }

  /** Only `while read` is followed. The last name takes the rest of the line. */
  private whileLoop({ kind, clause, body }: While, input: Input): Outcome {
    const [{ command } = {}] = clause.commands;
    if (kind !== 'while' || command?.type !== 'Command' || command.name?.value !== 'read')
      return this.loop(body, [], undefined);
    const names = command.args.map(({ text }) => text).filter((text) => !text.startsWith('-'));
    const split = (fields: string[]): string[] => [...fields.splice(0, names.length - 1), fields.join(' ')];
    return this.loop(body, names, input === undefined ? undefined : linesOf(input).map(fieldsIn).map(split));
  }

  private test(expression: TestExpression): boolean | undefined {
    const { type } = expression;
    if (type === 'TestNot') return not(this.test(expression.operand));
    if (type !== 'TestUnary' && type !== 'TestBinary') return undefined;
    const words = (type === 'TestUnary' ? [expression.operand] : [expression.left, expression.right]).map((word) =>
      valueOfWord(word, this),
    );
    return words.includes(undefined) ? undefined : isTrue((words as string[]).toSpliced(-1, 0, expression.operator));
  }

  private redirected(redirects: readonly Redirection[], piped: Input, run: (input: Input) => Outcome): Outcome {
    const source = redirects.findLast(({ operator }) => operator.startsWith('<'));
    const word = source?.type === 'HereDoc' ? undefined : source?.target;
    const isKnown = word && (source?.type === 'HereString' || word.text.startsWith('<('));
    const outcome = run(source ? (isKnown ? valueOfWord(word, this) : undefined) : piped);
    const isSentAway = redirects.some(
      ({ operator, descriptor }) =>
        operator.includes('>') && (descriptor?.type === 'FileDescriptor' ? descriptor.value : 1) === 1,
    );
    return isSentAway ? { ...outcome, output: '' } : outcome;
  }

  private command({ name, prefix, args }: Command, input: Input): Outcome {
    const isDeclaration = !name || ['export', 'local', 'declare', 'readonly'].includes(name.value);
    if (isDeclaration) {
      for (const part of [...prefix, ...args]) {
        if (part.type !== 'Assignment') continue;
        const value = part.value.type === 'Word' && !part.append ? valueOfWord(part.value, this) : undefined;
        this.variables.set(part.name, this.isSure ? value : undefined);
      }
      return printed([], true);
    }
    if (['continue', 'break', 'exit', 'return'].includes(name.value)) this.leftBy ??= name.value;
    const words = expand([name, ...args.filter((word) => word.type === 'Word')], this);
    const outcome =
      words &&
      runProgram(words, {
        input,
        machine: this.machine,
        found: (pids) => {
          for (const pid of pids) this.found.add(pid);
        },
        signal: (pids, signal) => {
          if (this.isSure && signal !== '-0') this.kills.push(...pids.map((pid) => ({ pid, signal })));
        },
        kill: killWith((pid) => this.found.has(pid) && !args.some(({ text }) => text === String(pid))),
        runScript: (text, given) => this.runScript(text, given),
      });
    if (outcome) return this.leftBy ? {} : outcome;
    // A step such as `cd` or a build is taken to succeed. A test, or a program that is given a pid, is the line's own check.
    const variables = args.flatMap(({ text }) => [...text.matchAll(/\$\{?(\w+)/g)].map((match) => match[1] as string));
    const isCheck =
      ['[', 'test'].includes(name.value) || input !== undefined || variables.some((one) => this.variables.has(one));
    return { succeeded: isCheck || (!words && name.value !== 'cd') ? undefined : true };
  }
}
