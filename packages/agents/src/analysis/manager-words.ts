// The command lines of npm, pnpm, yarn and bun.

import { words } from '@test-orphan-guard/core/catalog';

export const FOLDER_OPTIONS = words('--prefix -C --dir --cwd');
export const FILTER_OPTIONS = words('--workspace -w --filter -F --filter-prod');

/** Options that take the next word. */
export const WITH_VALUE = [
  ...FOLDER_OPTIONS,
  ...words(`
    --workspace --filter -F --filter-prod --package --loglevel --reporter --registry --cache --userconfig
    --node-options --script-shell --workspace-concurrency --resume-from --test-pattern --use-node-version --store-dir
    --changed-files-ignore-pattern --allow-build --include --exclude --from --jobs -j --cache-folder --modules-folder
    --mutex --network-timeout --env-file --preload --elide-lines --conditions --shell --tsconfig-override`),
];
export const NPM_WITH_VALUE = [
  ...WITH_VALUE,
  ...words(`
    -w -c --call --omit --only --also --access --audit-level --auth-type --before --ca --cafile --cpu --depth
    --fetch-retries --fetch-timeout --globalconfig --heading --https-proxy --install-strategy --libc --location -L
    --logs-dir --logs-max --maxsockets --min-release-age --noproxy --os --otp --proxy --scope --tag --umask --user-agent`),
];

export const TEST_ALIASES = words('test t tst it install-test cit install-ci-test');
export const RUN_ALIASES = words('run run-script rum urn');
export const EXECUTE_ALIASES = words('exec x dlx');
export const WORKSPACE_COMMANDS = words('workspace workspaces foreach recursive');
/** A script of the same name does not replace these. */
export const BUILT_IN = words(
  'install i add remove rm update up upgrade init create link list ls why info view audit publish pack config',
);
