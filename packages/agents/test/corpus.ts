// A project, and the lines that the hook is to block and to pass in it.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const folder = join(process.env.HOME, 'project');
const FILES = {
  'package.json': {
    workspaces: ['packages/*'],
    scripts: {
      test: 'vitest run',
      'test:capped': 'NODE_OPTIONS=--max-old-space-size=2048 vitest run',
      'test:guarded': 'test-orphan-guard run --memory 2G -- vitest run',
      'test:types': 'tsc',
      'test:own': 'node test/all.js',
      'test:unit': 'jest',
      check: 'tsc && npm run test',
      ci: 'run-s build test:*',
      build: 'tsc',
      prerelease: 'jest',
      release: 'echo done',
      'test:docs': 'node scripts/check-links.mjs',
      'test:site': 'make linkcheck',
      'test-browser': 'newrunner',
      up: 'jest && node server.js',
      'test:links': 'node test/links.js',
      'test:integration': 'node integration/run.js',
      e2e: 'tsc -p "e2e" && playwright test',
      served: 'start-server-and-test build http://localhost:3000 e2e',
      ping: 'npm run pong',
      pong: 'npm run ping',
    },
  },
  'packages/api/package.json': { name: '@acme/api', scripts: { test: 'jest', verify: 'mocha' } },
  'packages/web/package.json': {
    name: '@acme/web',
    scripts: { test: 'node --max-old-space-size=512 --test', verify: 'tsc' },
  },
  'other/pnpm-workspace.yaml': "packages: # ours\r\n  - 'libs/**'\r\n  - '!libs/skipped'\r\ncatalog:\r\n  a: 1\r\n",
  'other/libs/deep/one/package.json': { scripts: { verify: 'jest' } },
  'other/libs/skipped/package.json': { scripts: { lint: 'jest' } },
  'deno/package.json': {
    scripts: { test: 'deno run -A all.mjs', 'test:types': 'deno check all.ts', serve: 'deno run -A all.mjs' },
  },
  'unknown/package.json': { scripts: { test: 'tsc && npm run suite', suite: 'newrunner --all' } },
  'pinned/package.json': { scripts: { test: 'prepare && test-orphan-guard run --memory 1G -- newrunner' } },
  'fresh/package.json': { scripts: { test: 'echo "Error: no test specified" && exit 1' } },
  'flow/pnpm-workspace.yaml': '"packages": [ "{apps,libs}/*" ]',
  'flow/apps/one/package.json': { name: '@flow/one', scripts: { verify: 'jest' } },
  'broken/package.json': '{',
};
for (const [path, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), typeof content === 'string' ? content : `\ufeff${JSON.stringify(content)}`);
}

export const lines = (text) =>
  text
    .trim()
    .split(/\n +/)
    .map((line) => line.replaceAll('⏎', '\n'));

export const BLOCKED = lines(`
  npm test
  npm t -- --bail
  npm --silent run-script test
  npm run check
  npm run ci
  npm run test:docs
  npm run test:site
  npm run test:integration
  npm run test-browser
  npm run test:own
  npm run test:unit
  npm run test:missing
  npm test -w packages/api
  npm --prefix packages/api run verify
  npm run verify --workspaces
  npm exec -- jest
  npm x -c 'jest --ci'
  pnpm -r verify
  pnpm -C other -r verify
  pnpm --filter @acme/api test
  pnpm -F api run verify
  pnpm dlx vitest@4
  yarn workspace @acme/api test
  yarn workspaces foreach -A run verify
  yarn jest
  bun test
  bun run check
  bunx --bun vitest
  npx -y -p mocha@10 mocha
  npx @playwright/test test
  node --run test
  node -r ./setup.js --test
  node node_modules/jest/bin/jest.js
  tsx --tsconfig x.json --test
  deno test -A
  turbo run build verify --filter=api
  nx run-many -t build,verify
  nx run api:test
  lerna run test
  concurrently "npm:check" "tsc -w"
  cd packages/api && npm run verify
  cd broken && npm test
  cd "$DIR" && npm run test:capped
  (cd packages/web); npm test
  true || { time nice -n 5 env A=1 cross-env B=2 timeout -k 1 60 npm test; }
  npx nyc -r text mocha
  while true; do if jest; then break; fi; done
  echo "result: $(npm test)"
  diff <(npm test) old
  echo \`jest\`
  bash -lc 'cd packages/api; npm run verify'
  bash <<'END'⏎npm test⏎END
  cat <<END | sh⏎npm test⏎END
  cat <<END⏎$(npm test)⏎END
  n"p"m te\\st
  gtest npm test
  mise exec node@20 -- npm test
  volta run --node 20 jest
  deno task test
  deno task --cwd smoke test
  pushd packages/web && popd && cd $PWD && npm run check
  NODE_OPTIONS=--max-old-space-size=2048; npm test
  (export NODE_OPTIONS=--max-old-space-size=2048); npm test
  export NODE_OPTIONS=--max-old-space-size=2048; NODE_OPTIONS= npm test
  export NODE_OPTIONS=--max-old-space-size=2048; unset NODE_OPTIONS; npm test
  NODE_OPTIONS=--max-old-space-size=2048 bun test
  gtest --memory 2G npm run build && npm test
  jest --max-old-space-size=2048
  npm --omit dev test
  npm -c jest exec
  npm run e2e
  npm run served
  npm run test:links
  npm -C unknown test
  npm -C deno test
  pnpm run "/^test:u/"
  pnpm -r run "/^veri/"
  pnpm -c exec "vitest run"
  pnpm --filter-prod api verify
  pnpm --filter ./packages/api verify
  pnpm --filter "./packages/**" verify
  pnpm -C flow --filter "*one" verify
  arch -arm64 npm test
  doppler run --config dev -- npm test
  firebase emulators:exec --only auth 'npm test'
  npx firebase-tools emulators:exec "node --test"
  node --stack-trace-limit 50 --test
  node --process-timeout 5s --experimental-test-tag-filter db --test
  node --experimental-config-file --test
  node --max_http_header_size 9000 --test
  node node_modules/@playwright/test/cli.js test
  detox test
  npx detox test -c ios
  run-with-memory-limit.sh npm test`);

export const PASSED = lines(`
  npm run test:capped
  npm run test:guarded
  npm run test:types
  npm run build
  npm run ping
  npm run release
  npm run up
  pnpm test-orphan-guard scan
  npm -C unknown run suite
  npm -C deno run test:types
  npm -C deno run serve
  deno task --cwd test build
  npm -C unknown test -- --help
  npm -C pinned test
  npm -C fresh test
  npm -C packages/api test -- --listTests
  npm --omit test install
  pnpm run "/^buil/"
  pnpm run "/(/"
  firebase deploy --only test
  detox build
  gtest --idle-timeout 1m --report out.json --memory 2G npm test
  npm test -- --help
  npm test --help
  npm test -w @acme/web
  cd packages/web && npm test
  pnpm --filter web verify
  pnpm -C other -r lint
  turbo run test --filter=web
  turbo run test --dry-run
  cd broken && npm run test:e2e
  npm i -D vitest jest
  pnpm add -D vitest
  yarn why jest
  npx jest --listTests
  vitest --config v.ts list
  playwright test --list
  npx playwright install
  node app.js --test
  node -e 'require("jest")'
  command -v jest
  git commit -m "make npm test pass"
  echo npm test # npm test
  cat <<'END' >notes⏎$(npm test)⏎END
  bash script.sh <<END⏎npm test⏎END
  npm test 'unclosed
  NODE_OPTIONS="$NODE_OPTIONS --max-old-space-size=2048" npm test
  env NODE_OPTIONS=--max_old_space_size=2048 npx jest
  export NODE_OPTIONS=--max-old-space-size=2048 && cd . && npm test | tail
  NODE_OPTIONS=--max-old-space-size=2048; export NODE_OPTIONS; bash -c 'npm test'
  npx --node-options=--max-old-space-size=2048 jest
  npx test-orphan-guard run --memory=2G bash -c 'npm test; jest'
  '/my node/node' '/my tools/test-orphan-guard.js' run --memory 2G -- npm test
  bash scripts/run-with-memory-limit.sh 2G npm test`);
