/** Node's options that take the next word as their value. A test keeps this equal to core's list. */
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
  --test-skip-pattern --test-timeout`
  .trim()
  .split(/\s+/);
