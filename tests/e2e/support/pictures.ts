import { PNG } from 'pngjs';

/** Of the pixels of two screenshots. A slight difference is one of resampling, and does not count. */
export function shareThatDiffers(first: Buffer, second: Buffer, slight = 24) {
  const [one, other] = [first, second].map((bytes) => PNG.sync.read(bytes).data);
  if (one.length !== other.length) return 1;
  let count = 0;
  for (let at = 0; at < one.length; at += 4)
    if ([0, 1, 2].some((part) => Math.abs(one[at + part] - other[at + part]) > slight)) count++;
  return count / (one.length / 4);
}
