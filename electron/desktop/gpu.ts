import { app } from 'electron';

/**
 * Returns a function that tells whether there may be a GPU. Electron reports every GPU as disabled until
 * `gpu-info-update`, so before then the answer is yes. Must be called before a window opens.
 */
export function followGpu(): () => boolean {
  let known = false;
  app.once('gpu-info-update', () => {
    known = true;
  });
  return () => !known || app.getGPUFeatureStatus().gpu_compositing?.startsWith('disabled') !== true;
}
