/** About the text of a level file. */
export const LEVEL_MESSAGES = {};
