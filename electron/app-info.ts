import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { productName, version } from '../package.json';

export const APP_NAME = productName;
export const VERSION = version;
/** The `appId` of electron-builder.yml, which the installer gives to the game's shortcuts. */
export const APP_ID = 'org.heartbreaker.game';

/** The folder with package.json. It is one above this file, both in the source and in dist. */
export const APP_ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
