import { artFiles } from './files.ts';
import { writeFiles } from './write-files.ts';

writeFiles(artFiles());
