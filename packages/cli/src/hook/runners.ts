import { words } from '@test-orphan-guard/core/internal';
import { readOptions } from './options';

interface Runner {
  /** Its first argument that is no option must be one of these. */
  only?: string[];
  /** Subcommands and options with which it runs no test. */
  except?: string[];
  /** It is no Node program, so a limit on Node's heap does not reach it. */
  native?: boolean;
}

const INFORMATION = ['--version', '--help', '-h'];
const TEST_SUBCOMMAND: Runner = { only: ['test'] };

export const RUNNERS: ReadonlyMap<string, Runner> = new Map(
  Object.entries({
    vitest: { except: words('list init complete -v --clearCache') },
    jest: { except: words('--listTests --showConfig --clearCache --init -v') },
    mocha: { except: words('init -V --list-reporters --list-interfaces') },
    _mocha: { except: ['-V'] },
    ava: { except: ['reset-cache'] },
    playwright: { only: ['test'], except: ['--list', '-V'] },
    deno: { only: ['test'], except: ['--no-run'], native: true },
    tap: { except: words('list help version versions plugin config build report -v') },
    uvu: { except: ['-v'] },
    borp: {},
    tape: {},
    'ts-mocha': {},
    hardhat: TEST_SUBCOMMAND,
    'vue-cli-service': { only: ['test:unit', 'test:e2e'] },
    jasmine: { except: words('init examples help version enumerate -v') },
    wtr: {},
    'web-test-runner': {},
    karma: { only: ['start'] },
    cypress: { only: ['run'] },
    'react-scripts': { only: ['test'], except: ['--listTests'] },
    craco: TEST_SUBCOMMAND,
    ng: TEST_SUBCOMMAND,
  }),
);

export const asksForInformation = (args: string[]): boolean => args.some((word) => INFORMATION.includes(word));

export function runsTests({ only, except = [] }: Runner, args: string[]): boolean {
  const subcommand = readOptions(args, ['-c', '--config', '-r', '--root', '--dir', '--project']).rest[0] ?? '';
  const isExcepted = (word: string): boolean => (word.startsWith('-') ? args.includes(word) : subcommand === word);
  return (!only || only.includes(subcommand)) && !asksForInformation(args) && !except.some(isExcepted);
}

/** Packages whose program has another name. */
export const PROGRAM_OF_PACKAGE: ReadonlyMap<string, string> = new Map([
  ['@playwright/test', 'playwright'],
  ['jest-cli', 'jest'],
  ['@angular/cli', 'ng'],
  ['@web/test-runner', 'wtr'],
  ['@test-orphan-guard/cli', 'test-orphan-guard'],
]);
