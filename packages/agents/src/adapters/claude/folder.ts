import { join } from 'node:path';
import { homeFolder } from '@test-orphan-guard/core/state';

export const claudeFolder = (): string => process.env.CLAUDE_CONFIG_DIR || join(homeFolder(), '.claude');
