/** What a double click opens in the game. Not `.xml`, which is everybody's. */
export const FILE_TYPES = [
  { ext: 'hl', name: 'Heartlight levels', mimeType: 'application/x-heartlight-levels' },
  { ext: 'bd', name: 'Boulder Dash caves', mimeType: 'application/x-bdcff' },
  { ext: 'hbreplay', name: 'Heartbreaker replay', mimeType: 'application/x-heartbreaker-replay' },
];
