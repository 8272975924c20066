import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleIfStale, ROOT } from '../support/bundle.ts';
import { NOTICES_NAME, thirdPartyNotices } from './notices.ts';

await bundleIfStale();
writeFileSync(join(ROOT, 'dist', NOTICES_NAME), thirdPartyNotices());
