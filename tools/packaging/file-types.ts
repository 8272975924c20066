/** The file types that a double click opens in the game. `.xml` is left out, because many programs use it. */
export const FILE_TYPES = [
  { ext: 'hl', name: 'Heartlight levels', mimeType: 'application/x-heartlight-levels' },
  { ext: 'bd', name: 'Boulder Dash caves', mimeType: 'application/x-bdcff' },
  { ext: 'gds', name: 'GDash caves', mimeType: 'application/x-gdash-caves' },
  { ext: 'hbreplay', name: 'Heartbreaker replay', mimeType: 'application/x-heartbreaker-replay' },
];
