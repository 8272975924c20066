/** About saved data. */
export const SAVE_MESSAGES = {};
