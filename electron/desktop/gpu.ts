import { app } from 'electron';

/**
 * Gives a way to ask whether there may be a GPU. Until `gpu-info-update`, Electron calls every GPU disabled, so the
 * page is then left to find out. Must be called before a window opens.
 */
export function followGpu(): () => boolean {
  let known = false;
  app.once('gpu-info-update', () => {
    known = true;
  });
  return () => !known || app.getGPUFeatureStatus().gpu_compositing?.startsWith('disabled') !== true;
}
