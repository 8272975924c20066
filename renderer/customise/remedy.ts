import { baseName } from '../../shared/file-names.ts';
import type { Problem } from '../../shared/library.ts';
import { message } from '../../shared/words/message.ts';
import type { NoticeAction } from '../ui/notices.tsx';
import { t } from '../ui/words.ts';
import type { ChangeNeeds } from './changes.ts';

/** For a picture in the folder whose name means nothing: a button that asks what it should be. */
export function remedyFor(getApp: () => ChangeNeeds, { pictureId, file }: Problem): NoticeAction | undefined {
  async function act(id: string): Promise<void> {
    const app = getApp();
    const [[bytes], { askAboutPicture }] = await Promise.all([
      app.host.call('readAssets', [id]),
      import('./unnamed-files.tsx'),
    ]);
    if (ArrayBuffer.isView(bytes)) await askAboutPicture(app, new File([new Uint8Array(bytes)], baseName(file)));
    else app.notices.warn([{ file, cause: bytes ?? message('absent'), instead: message('skipped') }]);
  }
  return pictureId ? { label: t('What should this be?'), act: () => act(pictureId) } : undefined;
}
