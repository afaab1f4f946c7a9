// node guard-and-reap.mjs COMMAND...: guards the command, then lists what else has leaked in this folder.
import { guard, reap, scan } from '@test-orphan-guard/core';

const { code, endedBy, leaks } = await guard(process.argv.slice(2), { memory: '2G', timeout: '5m' });
console.log(`ended by ${endedBy}, with exit code ${code}`);
for (const leak of leaks) console.log(`leaked: ${leak.command}`);

for (const row of await scan({ within: '.' })) console.log(`${row.verdict}: ${row.reasons[0]}`);
for (const row of await reap({ within: '.' })) console.log(`${row.outcome}: pid ${row.pid}`);
