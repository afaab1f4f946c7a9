// How a run answers requests to stop, such as Ctrl-C and SIGTERM. This is a pure state machine, which the supervisor drives.

export type Phase =
  /** Nobody has asked it to stop. */
  | 'running'
  /** Its CI job is being cancelled. Signals wait while the guard finds out what the run was doing. */
  | 'explaining'
  /** It has had a signal that a command may handle and survive, such as Ctrl-C. */
  | 'interrupted'
  /** It has had a final signal, and its grace period is running. */
  | 'stopping'
  /** It is over, and nobody asked it to stop. */
  | 'finished'
  /** It is over. Somebody asked it to stop, but its command exited by itself. */
  | 'finished-after-request'
  /** It is over because somebody asked it to stop. */
  | 'stopped';

export interface StopRequest {
  signal: NodeJS.Signals;
  /** The terminal has sent it to the command's whole group already. */
  delivered: boolean;
  /** After the grace period the guard ends the run, whatever the command does with the signal. */
  isFinal: boolean;
  cancelsJob: boolean;
}

export interface StopState {
  phase: Phase;
  /** The requests that wait during `explaining`. */
  waiting: StopRequest[];
}

export type StopEvent =
  | { type: 'request'; request: StopRequest; commandRuns: boolean }
  | { type: 'explained'; commandRuns: boolean }
  | { type: 'ended'; bySignal: boolean };

export type StopAction = { type: 'explain' } | { type: 'relay'; request: StopRequest } | { type: 'start-grace' };

type Step = [StopState, StopAction[]];

export const RUNNING: StopState = { phase: 'running', waiting: [] };

const stateOf = (phase: Phase): StopState => ({ phase, waiting: [] });

/** Once the command has gone, the sweep sends each process its one signal. One from the terminal is still noted for that. */
function passOn(phase: Phase, requests: StopRequest[], commandRuns: boolean): Step {
  const relayed = requests.filter(({ delivered }) => delivered || commandRuns);
  const actions = relayed.map((request): StopAction => ({ type: 'relay', request }));
  if (phase === 'stopping') return [stateOf(phase), actions];
  return relayed.some(({ isFinal }) => isFinal)
    ? [stateOf('stopping'), [...actions, { type: 'start-grace' }]]
    : [stateOf('interrupted'), actions];
}

function afterRequest({ phase, waiting }: StopState, request: StopRequest, commandRuns: boolean): Step {
  switch (phase) {
    case 'running':
      return request.cancelsJob
        ? [{ phase: 'explaining', waiting: [request] }, [{ type: 'explain' }]]
        : passOn(phase, [request], commandRuns);
    case 'explaining':
      return [{ phase, waiting: [...waiting, request] }, []];
    case 'interrupted':
    case 'stopping':
      return passOn(phase, [request], commandRuns);
    default:
      return [
        stateOf(phase === 'stopped' ? phase : 'finished-after-request'),
        request.delivered ? [{ type: 'relay', request }] : [],
      ];
  }
}

export function nextStopState(state: StopState, event: StopEvent): Step {
  if (event.type === 'request') return afterRequest(state, event.request, event.commandRuns);
  if (event.type === 'explained') return passOn(state.phase, state.waiting, event.commandRuns);
  if (state.phase === 'running') return [stateOf('finished'), []];
  return [stateOf(state.phase === 'stopping' || event.bySignal ? 'stopped' : 'finished-after-request'), []];
}
