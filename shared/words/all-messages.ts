import { DELVE_MESSAGES } from './delve-messages.ts';
import { FILE_MESSAGES } from './file-messages.ts';
import { HINT_MESSAGES } from './hint-messages.ts';
import { LEVEL_MESSAGES } from './level-messages.ts';
import { SAVE_MESSAGES } from './save-messages.ts';

export const MESSAGES = {
  ...DELVE_MESSAGES,
  ...FILE_MESSAGES,
  ...HINT_MESSAGES,
  ...LEVEL_MESSAGES,
  ...SAVE_MESSAGES,
};
