import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { productName, version } from '../package.json';

export const APP_NAME = productName;
export const VERSION = version;

/** Holds package.json. This file lies one folder below it, as source and once bundled into dist. */
export const APP_ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
