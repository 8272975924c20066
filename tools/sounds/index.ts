import { writeFiles } from '../art/write-files.ts';
import { soundFiles } from './files.ts';

writeFiles(soundFiles());
