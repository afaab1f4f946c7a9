// From the notes of a trace to the line that started a process or opened a port.

import type { Note } from '@test-orphan-guard/trace';
import { isNamedAsTest, looksLikeTestFile } from '../../catalog/test-files';
import type { ProcessReader } from '../../platform/contract';
import type { RunProcess } from '../../runs/findings';
import { isNoteOf } from '../../runs/trace';
import { escapeControls } from '../../text/redact';
import { isOwn } from '../places';
import type { SeenMember } from '../scene';
import { testNameAt } from '../source-text';
import { type NoteOf, notesOfKind, placesOf } from '../traced/notes';

type StartingLine = Pick<RunProcess, 'source' | 'testName' | 'testFile'>;

/** A shell that puts a job in the background exits within this time, and hands out few pids before it. */
const SHELL_LIFE_MS = 1000;
const SHELL_PIDS = 4;
const LONGEST_NAME = 200;

type Start = NoteOf<'child'>;

const ownFrames = (note: Start | undefined): Start['frames'] => note?.frames.filter(({ line }) => line) ?? [];

export class StartingLines {
  private readonly notes: Start[];
  private readonly ports: NoteOf<'port'>[];

  constructor(
    all: Note[],
    private readonly reader: ProcessReader,
    private readonly cwd: string,
  ) {
    [this.notes, this.ports] = [notesOfKind(all, 'child'), notesOfKind(all, 'port')];
  }

  ofProcess(member: SeenMember, members: SeenMember[]): StartingLine {
    if (this.notes.length === 0) return {};
    const { entry, bornAt, ancestorPids } = member;
    const isLeft = (pid: number): boolean => members.some((other) => other.entry.pid === pid);
    const own = this.notes.findLast((note) => isNoteOf(note, entry.pid, bornAt, this.reader));
    const above = ancestorPids.flatMap((pid) => this.startOf(pid, bornAt) ?? []);
    const eldest = members.findLast((other) => other.entry.pid === ancestorPids.findLast(isLeft)) ?? member;
    const eldestNote = this.notes.findLast((note) => isNoteOf(note, eldest.entry.pid, eldest.bornAt, this.reader));
    const isKnown = eldestNote || eldest.ancestorPids.some((pid) => ownFrames(this.startOf(pid, bornAt)).length);
    const vanished = isKnown ? undefined : this.ofVanishedParent(eldest, members);
    return this.bestOf(this.withCallers([own ?? [], above, vanished ?? []].flat()), member.testFile);
  }

  ofPort({ entry, testFile }: SeenMember, port: number): StartingLine {
    return this.bestOf(this.ports.filter((note) => note.pid === entry.pid && note.port === port).slice(-1), testFile);
  }

  private startOf(pid: number, before: number): Start | undefined {
    return this.notes.findLast(({ child, from }) => child === pid && from <= before + this.reader.agePrecisionMs);
  }

  /** Adds the notes that started each noting process in turn, which are known even if those were never seen. */
  private withCallers(notes: Start[]): Start[] {
    const all = new Set(notes);
    for (const { pid, from } of all) {
      const start = this.startOf(pid, from);
      if (start) all.add(start);
    }
    return [...all];
  }

  /** For what a shell sent to the background: the call that was under way at its birth, if only one can be meant. */
  private ofVanishedParent({ entry, bornAt }: SeenMember, members: SeenMember[]): Start | undefined {
    const slack = this.reader.agePrecisionMs;
    const calls = this.notes
      .filter((note) => ownFrames(note).length > 0)
      .filter(
        ({ child, from, at }) =>
          !members.some((other) => other.entry.pid === child) &&
          bornAt > from - slack &&
          bornAt < at + slack + SHELL_LIFE_MS,
      );
    const byPid =
      calls.find(({ child }) => child === entry.pgid) ??
      calls.findLast(({ child }) => child < entry.pid && entry.pid - child <= SHELL_PIDS);
    return byPid ?? (new Set(calls.map((note) => JSON.stringify(ownFrames(note)))).size === 1 ? calls[0] : undefined);
  }

  /** The test file's own line, if any of these calls, nearest first, passed through one. */
  private bestOf(notes: NoteOf<'child' | 'port'>[], knownFile: string | undefined): StartingLine {
    const frames = notes.flatMap(({ frames, owner }) =>
      placesOf(frames)
        .filter(isOwn)
        .map((place) => ({ owner, ...place })),
    );
    const isTestFile = ({ file, owner }: (typeof frames)[number]): boolean =>
      file === owner.file ||
      isNamedAsTest(file) ||
      (knownFile !== undefined && file.endsWith(`/${knownFile.replace(/^\.?\//, '')}`));
    // A helper in a test folder looks like a test file too, and is always further in.
    const outermost = frames.findLast(({ file }) => looksLikeTestFile(file.replace(`${this.cwd}/`, '')));
    const inTest =
      frames.find(isTestFile) ?? frames.find(testNameAt) ?? frames.find(({ file }) => file === outermost?.file);
    const frame = inTest ?? frames[0];
    const offered = notes.map(({ owner }) => owner).find(({ file, test }) => file ?? test);
    const testFile = inTest?.file ?? offered?.file;
    const testName = (frame?.owner ?? offered)?.test ?? (inTest && testNameAt(inTest));
    return {
      source: frame && { file: escapeControls(frame.file), line: frame.line },
      testName: typeof testName === 'string' ? escapeControls(testName.slice(0, LONGEST_NAME)) : undefined,
      testFile: testFile && escapeControls(testFile),
    };
  }
}
