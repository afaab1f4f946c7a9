const SWITCH = 'TEST_ORPHAN_GUARD_PACKAGE_MANAGERS';

/** One sentence on what the integration guards in a shell with this environment. */
export function describeGuarded(environment: NodeJS.ProcessEnv = process.env): string {
  return /^(0|false|no|off)$/i.test(environment[SWITCH] ?? '')
    ? `It guards only \`node --test\`, because ${SWITCH} is off.`
    : 'It guards `node --test`, the scripts of npm, pnpm, yarn and bun that run tests, and runners such as vitest and jest, called directly or through npx.';
}
