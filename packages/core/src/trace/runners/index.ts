import type { TestPlace } from '../../runs/journal-format';
import { jest } from './jest';
import { mocha } from './mocha';
import { nodeTest } from './node-test';
import type { Runner } from './runner';
import { vitest } from './vitest';

export const RUNNERS: Runner[] = [vitest, jest, mocha, nodeTest];

export const currentTest = (): TestPlace => vitest.current?.() ?? jest.current?.() ?? nodeTest.current?.() ?? {};
