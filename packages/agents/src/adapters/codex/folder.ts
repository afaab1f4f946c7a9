import { join } from 'node:path';
import { homeFolder } from '@test-orphan-guard/core/state';

export const codexFolder = (): string => process.env.CODEX_HOME || join(homeFolder(), '.codex');
