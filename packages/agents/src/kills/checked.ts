// The pids that a line has looked into before it kills them. What it saw cannot be worked out, so those kills pass.

/** These only ask whether there is such a process, or print its pid. */
const ASKS_NOTHING =
  /^(! *)?((kill|echo|printf|ps|sleep)\b[^|]*|(\[\[?|test) +(! +)?(-[nz] +)?"?\$\{?\w+\}?"?[ \];]*)$/;

export class CheckedPids {
  private readonly checked = new Set<number>();
  /** By variable, the numbers in its value, and in the values that it was made from. */
  private readonly numbers = new Map<string, number[]>();

  noteVariable(name: string, madeFrom: string): void {
    const own = madeFrom.match(/\b\d+\b/g)?.map(Number) ?? [];
    this.numbers.set(name, [...own, ...this.numbersBehind(madeFrom)]);
  }

  /** For the text of a command, or of a word, that decides which branch is taken. */
  noteCondition(text: string): void {
    if (ASKS_NOTHING.test(text.trim())) return;
    for (const pid of this.numbersBehind(text)) this.checked.add(pid);
  }

  has(pid: number): boolean {
    return this.checked.has(pid);
  }

  private numbersBehind(text: string): number[] {
    return [...text.matchAll(/\$\{?(\w+)/g)].flatMap(([, name = '']) => this.numbers.get(name) ?? []);
  }
}
