import { closeSync, constants, fstatSync, openSync, writeSync } from 'node:fs';
import { attempt } from '../errors';
import { JOURNAL_LIMIT_BYTES, JOURNAL_VERSION, journalIn, type Note, OUR_OPTIONS } from '../runs/journal-format';

// Taken now, before a test can replace them.
const fs = { openSync, fstatSync, writeSync, closeSync };
export const { now } = Date;
const { stringify } = JSON;
const { pid } = process;

const given = process.env.NODE_OPTIONS ?? '';
export const journal = journalIn(given);
export const ourOptions = OUR_OPTIONS.exec(given)?.[1] ?? '';
export const usersOptions = given === ourOptions ? undefined : given.replace(OUR_OPTIONS, '');
// Where the variable has been dropped, the journal's name still holds the id of its run.
const runs = process.env.TEST_ORPHAN_GUARD_RUN ?? journal;

/** The file is never created here, so nothing is written once the run is over. */
export function note(what: Partial<Note>): void {
  attempt(() => {
    const line = stringify({ version: JOURNAL_VERSION, pid, runs, from: now(), to: now(), frames: [], ...what });
    const fd = fs.openSync(journal as string, constants.O_WRONLY | constants.O_APPEND);
    attempt(() => fs.fstatSync(fd).size < JOURNAL_LIMIT_BYTES && fs.writeSync(fd, `${line}\n`));
    fs.closeSync(fd);
  });
}
