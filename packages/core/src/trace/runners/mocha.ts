import type { Runner } from './runner';

export const mocha: Runner = {
  name: 'mocha',
  setsDeadline: /^(Runnable\.)?resetTimeout .*\/mocha\/lib\//,
  forcesExit: /process\.exit .*\n.*\/mocha\/lib\/cli\/run-helpers\./,
  timingOut(callback, variableBeside) {
    const { file, title, parent } = variableBeside(callback, 'self');
    return { file: file ?? parent?.file, test: title };
  },
};
