/** The options of Node 20 to 26 that take the next word as their value. */
export const NODE_VALUE_OPTIONS: readonly string[] = `
  -r --require --import --loader --experimental-loader -C --conditions --env-file --env-file-if-exists --input-type
  --title --inspect-port --debug-port --inspect-publish-uid --icu-data-dir --openssl-config --redirect-warnings
  --disable-warning --disable-proto --dns-result-order --unhandled-rejections --diagnostic-dir --report-dir
  --report-directory --report-filename --report-signal --cpu-prof-dir --cpu-prof-name --cpu-prof-interval
  --heap-prof-dir --heap-prof-name --heap-prof-interval --heapsnapshot-signal --heapsnapshot-near-heap-limit
  --max-http-header-size --max-old-space-size-percentage --secure-heap --secure-heap-min --snapshot-blob
  --tls-cipher-list --tls-keylog --trace-event-categories --trace-event-file-pattern --trace-require-module
  --use-largepages --v8-pool-size --network-family-autoselection-attempt-timeout --localstorage-file
  --allow-fs-read --allow-fs-write --experimental-policy --policy-integrity --experimental-default-type
  --experimental-config-file --experimental-test-isolation --watch-path --watch-kill-signal
  --test-concurrency --test-coverage-branches --test-coverage-exclude --test-coverage-functions
  --test-coverage-include --test-coverage-lines --test-global-setup --test-isolation --test-name-pattern
  --test-random-seed --test-reporter --test-reporter-destination --test-rerun-failures --test-shard
  --test-skip-pattern --test-timeout --experimental-test-tag-filter --stack-trace-limit --process-timeout
  --config-file --experimental-package-map --vfs-load --build-sea --experimental-sea-config --build-snapshot-config
  --security-revert --security-reverts --bench-isolation --bench-name-pattern --bench-reporter
  --bench-reporter-destination --bench-samples --bench-warmup`
  .trim()
  .split(/\s+/);

const EVALUATING_OPTIONS = ['-e', '--eval', '-p', '--print', '-pe'];
const TAKES_VALUE = new Set([...NODE_VALUE_OPTIONS, ...EVALUATING_OPTIONS]);

export interface InterpreterLine {
  /** The interpreter's own options, without the values that follow them as separate words. */
  options: string[];
  script?: string;
  args: string[];
}

export const NODE_TEST_OPTION = '--test';

/** Node's own test runner, which no program's name shows. */
export const isNodeTestRunner = ({ options }: InterpreterLine): boolean => options.includes(NODE_TEST_OPTION);

/** Tells Node's own options from the script and its arguments: `node app.js --test` is no test run. */
export function splitNodeArguments(words: readonly string[]): InterpreterLine {
  const options: string[] = [];
  let index = 0;
  for (; index < words.length; index++) {
    const word = words[index] as string;
    if (!word.startsWith('-') || word === '-') break;
    if (word === '--') {
      index++;
      break;
    }
    options.push(word);
    // No value begins with two dashes, and some options take one only in some versions of Node.
    if (TAKES_VALUE.has(word.replace(/_/g, '-')) && !words[index + 1]?.startsWith('--')) index++;
  }
  const evaluates = options.some((option) => EVALUATING_OPTIONS.includes(option.split('=')[0] as string));
  return evaluates
    ? { options, args: words.slice(index) }
    : { options, script: words[index], args: words.slice(index + 1) };
}

export const limitsHeap = (options: string): boolean =>
  /(^|[\s"'])--max[-_]old[-_]space[-_]size(-percentage)?=["']?0*[1-9]/.test(options);
