// The hook's triage loads this before every command of an agent, so it imports nothing.

export interface Runner {
  /** The name of its program. */
  name: string;
  /** Its other programs, and the npm packages that bring it under another name. */
  aliases?: string[];
  /** The packages that it is built on, beside those that bear its name. */
  parts?: string[];
  /** Its first argument that is no option must be one of these. */
  only?: string[];
  /** Subcommands and options with which it runs no test. */
  except?: string[];
  /** Its options whose value is a word of its own, and may look like a subcommand or a test file. `...` takes several. */
  withValue?: string;
  /** It is no Node program, so a limit on Node's heap does not reach it. */
  native?: boolean;
  /** Unrelated programs have its name too, so a process is this runner only if it is a script. */
  hasCommonName?: boolean;
}

/** JavaScript's test runners. The reaper's patterns, the command analysis, the shims and the shell all come from these. */
export const RUNNERS: readonly Runner[] = [
  {
    name: 'vitest',
    parts: ['vite', 'tinypool', 'birpc'],
    except: ['list', 'init', 'complete', '-v', '--clearCache'],
    withValue: '-c --config -r --root --dir --project --exclude --coverage.exclude --coverage.include',
  },
  {
    name: 'jest',
    aliases: ['jest-cli'],
    except: ['--listTests', '--showConfig', '--clearCache', '--init', '-v'],
    withValue:
      '--testPathIgnorePatterns... --modulePathIgnorePatterns... --coveragePathIgnorePatterns... --watchPathIgnorePatterns... --setupFiles... --setupFilesAfterEnv...',
  },
  {
    name: 'mocha',
    parts: ['workerpool'],
    aliases: ['_mocha'],
    except: ['init', '-V', '--list-reporters', '--list-interfaces'],
    withValue: '--require --file --ignore --exclude --watch-ignore',
  },
  { name: 'ava', parts: ['emittery'], except: ['reset-cache'], hasCommonName: true },
  { name: 'playwright', aliases: ['@playwright/test'], only: ['test'], except: ['--list', '-V'] },
  { name: 'deno', only: ['test'], except: ['--no-run'], native: true, withValue: '--ignore' },
  { name: 'bun', only: ['test'], native: true, withValue: '--preload --path-ignore-patterns' },
  {
    name: 'tap',
    except: ['list', 'help', 'version', 'versions', 'plugin', 'config', 'build', 'report', '-v'],
    hasCommonName: true,
  },
  { name: 'uvu', except: ['-v'] },
  { name: 'borp' },
  { name: 'tape', hasCommonName: true },
  { name: 'ts-mocha' },
  { name: 'hardhat', only: ['test'] },
  { name: 'vue-cli-service', only: ['test:unit', 'test:e2e'] },
  { name: 'jasmine', except: ['init', 'examples', 'help', 'version', 'enumerate', '-v'] },
  { name: 'wtr', aliases: ['web-test-runner', '@web/test-runner'], hasCommonName: true },
  { name: 'karma', only: ['start'] },
  { name: 'cypress', only: ['run'] },
  { name: 'react-scripts', parts: ['jest'], only: ['test'], except: ['--listTests'] },
  { name: 'craco', parts: ['jest'], only: ['test'] },
  { name: 'detox', only: ['test'], hasCommonName: true },
  {
    name: 'cucumber-js',
    aliases: ['@cucumber/cucumber'],
    except: ['-v', '--dry-run', '--i18n-languages', '--i18n-keywords'],
  },
  { name: 'qunit' },
  { name: 'testcafe', except: ['-v', '-b', '--list-browsers'] },
  { name: 'wdio', aliases: ['@wdio/cli'], except: ['config', 'install', 'repl', '-v'] },
  { name: 'ng', aliases: ['@angular/cli'], only: ['test'] },
];

/** The runners' programs and packages. */
export const RUNNER_NAMES: readonly string[] = RUNNERS.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
