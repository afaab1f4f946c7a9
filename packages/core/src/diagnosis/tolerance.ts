import { messageOf, noteFailure } from '../errors';

/** Keeps a failure of the diagnosis from reaching a run's result. Only that diagnosis is lost, and one line says so. */
export class Tolerance {
  private hasWarned = false;

  constructor(private readonly warn: (message: string) => void) {}

  run<Value>(diagnose: () => Value): Value | undefined {
    try {
      return diagnose();
    } catch (error) {
      return this.lose(error);
    }
  }

  readonly lose = (error: unknown): undefined => {
    if (!this.hasWarned) this.warn(`some causes could not be worked out: ${messageOf(error).split('\n')[0]}`);
    this.hasWarned = true;
    return noteFailure(error);
  };
}
