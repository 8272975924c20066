import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FILE_TYPES } from './file-types.ts';

const MACROS = fileURLToPath(new URL('installer.nsh', import.meta.url));

/** installer.nsh, with what it needs to know: the files in `program`, and the folder that holds the three READMEs. */
export function installerScript(program: string, stage: string): string {
  const entries = readdirSync(program, { recursive: true, withFileTypes: true }).map((entry) => ({
    command: entry.isDirectory() ? 'RMDir' : 'Delete',
    path: relative(program, join(entry.parentPath, entry.name)).replaceAll('/', '\\').replaceAll('$', '$$$$'),
  }));
  // Longest first, so that a folder comes after all that it holds.
  entries.sort((a, b) => b.path.length - a.path.length);
  return [
    `!define STAGED_APP "${stage}"`,
    '!macro deleteProgramFiles',
    ...entries.map(({ command, path }) => `  ${command} "$INSTDIR\\${path}"`),
    '!macroend',
    '!macro forEachFileType MACRO',
    ...FILE_TYPES.map(({ ext, name }) => `  !insertmacro \${MACRO} ${ext} "${name}"`),
    '!macroend',
    `!include "${MACROS}"`,
    '',
  ].join('\n');
}
