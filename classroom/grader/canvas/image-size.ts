import { imageMeta } from 'image-meta';
import type { Size } from '#framework';

/** How a PNG, JPEG, GIF or WebP file starts. */
const SIGNATURES = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s;

/** What a file's header says, which is read before native code is let at the rest. */
export function imageSizeOf(bytes: Uint8Array): (Size & { type?: string }) | undefined {
  if (!SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12)))) return undefined;
  try {
    const { width, height, type } = imageMeta(bytes);
    return { width, height, type };
  } catch {
    return undefined;
  }
}
