import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeCommand } from '../src/catalog/describe';
import { matches } from '../src/catalog/match';
import { parseProgram } from '../src/catalog/program';
import { formatDuration, formatSize, parseAmount, parseDuration } from '../src/text/quantities';
import { redact } from '../src/text/redact';

test('sizes as people type them', () => {
  expect(['2G', '2gb', ' 2 GiB ', '2048M'].map((text) => parseAmount('x', text))).toEqual(
    Array(4).fill({ bytes: 2 ** 31 }),
  );
  expect([parseAmount('x', '1.5GiB'), parseAmount('x', '10%')]).toEqual([{ bytes: 1.5 * 2 ** 30 }, { percent: 10 }]);
  for (const text of ['', '2', '0G', '-1G', '1,5G', '101%', '1e3M', '2GG'])
    expect(() => parseAmount('--memory', text)).toThrow('--memory must be');
});

test('times as people type them', () => {
  expect(['90', '90s', '1.5m', '1m30s', '1 Min 30 sec', '90000ms'].map((text) => parseDuration('x', text))).toEqual(
    Array(6).fill(90_000),
  );
  for (const text of ['', 'soon', '-1', '1h30', '5x', '1.2.3'])
    expect(() => parseDuration('--timeout', text)).toThrow('--timeout must be');
});

test('sizes and times as they are shown', () => {
  expect([0, 1536, 800 * 2 ** 20, 2 ** 31].map(formatSize)).toEqual(['0B', '1.5K', '800M', '2G']);
  expect([500, 62_000, 3_600_000, 273_600_000].map(formatDuration)).toEqual(['0.5s', '1m2s', '1h', '3d4h']);
});

test.for([
  [['--token=hunter2']],
  [['--api-key', 'hunter2 with, spaces']],
  [['--db-password', '-hunter2']],
  [['GITHUB_TOKEN=hunter2']],
  [['postgres://user:hunter2@host/db']],
  [['https://host/?a=1&access_token=hunter2']],
  [['-H', 'Authorization: Bearer hunter2']],
  [['--config', '{"apiKey":"hunter2"}']],
  [['--header', 'Authorization: Token hunter2']],
  [['--header', 'Cookie: a=b; sid=hunter2']],
  [['--clientKey', 'hunter2']],
  [['postgres://u:a/hunter2@h']],
  [['-u', 'user:hunter2']],
  [['-uuser:hunter2']],
  [['-U', 'user%hunter2']],
  [['--proxy-user', 'user:hunter2']],
  [['user:hunter2@tcp(host)/db']],
  [['sqlplus', 'scott/hunter2@db']],
  [['curl', '-b', 'sid=hunter2']],
  [['postgres://u:12/hunter2@h/d']],
  [['sh', '-c', 'db --password=a;hunter2']],
  [['--secretKey', 'hunter2']],
  [['--dbPass=hunter2']],
  [['--serviceRoleKey', 'hunter2']],
  [['--accessKeyId', 'hunter2']],
  [['--requirepass', 'hunter2']],
  [['--masterauth', 'hunter2']],
  [['-Dspring.datasource.password=hunter2']],
  [['PGPASSWORD=hunter2']],
  [['redis-cli', '-h', 'db', '-a', 'hunter2']],
  [['mongosh', '-u', 'me', '-p', 'hunter2']],
  [['mysql', '-phunter2']],
  [['sqlcmd', '-P', 'hunter2']],
  [['docker', 'login', '-p', 'hunter2']],
  [['ngrok', 'authtoken', 'hunter2']],
  [['openssl', 'rsa', '-passin', 'pass:hunter2']],
  [['https://hooks.slack.com/services/T0/B0/hunter2']],
  [['https://discord.com/api/webhooks/1/hunter2']],
  [['https://api.telegram.org/bot1:hunter2hunter2hunter2hunter2/send']],
  [['hunter2hunter2hunter2hunter2']],
  [['sk-hunter2hunter2hunter2']],
  [['-c', 'A_SECRET="a hunter2" server']],
])('masks %j', ([args]) => {
  expect(describeCommand({ argv: ['server', ...args], name: '' })).toMatch(/^server (?!.*hunter2).*\*\*\*/);
});

test("a Node process is shown by its script, not by a runner's page of flags", () => {
  const flags = Array.from({ length: 23 }, (_, index) => `--flag-${index}=0`);
  expect(describeCommand({ argv: ['node', ...flags, 'a.test.js', '-x'], name: 'MainThread' })).toBe(
    'node a.test.js -x',
  );
});

test('leaves ordinary arguments', () => {
  const line =
    'node --test auth.test.js --passWithNoTests --port 3000 --author=a http://localhost:3000/@vite/client npm:@a/b@1';
  expect(redact(line)).toBe(line);
});

test('no text shows a raw control character, or runs long', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 3000, size: 'max' }), (text) => {
      expect(redact(text)).toMatch(/^\P{Cc}{0,2500}$/u);
    }),
  );
});

test('a glob matches as its plain regular expression would', () => {
  const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  fc.assert(
    fc.property(
      fc.array(textOf('a', '1', '.', '*'), { minLength: 1, maxLength: 3 }),
      textOf('a', '1', '.'),
      (globs, text) => {
        const expected = globs.some((glob) =>
          new RegExp(`^${glob.replaceAll('.', '\\.').replaceAll('*', '.*')}$`).test(text),
        );
        expect(matches({ arguments: globs }, parseProgram(['x', text]))).toBe(expected);
      },
    ),
    { numRuns: 3000 },
  );
});
