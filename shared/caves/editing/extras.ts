import { judge } from '../formats/judge.ts';
import { readPackFile } from '../formats/read-file.ts';
import { isCutShort } from '../formats/written.ts';

/** Whether a save, which writes XML, would leave out something that the file holds. */
export function hasExtras(fileName: string, bytes: Uint8Array): boolean {
  const { format, flaw, extras, levels } = readPackFile(fileName, bytes);
  if (format !== 'xml' || flaw || extras) return true;
  return levels.some((level) => {
    const { name, author, hint } = level.fields;
    return [name, author, hint].some(isCutShort) || judge(level, 1, format).omissions.length > 0;
  });
}
