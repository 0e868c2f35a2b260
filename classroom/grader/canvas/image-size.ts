import { imageMeta } from 'image-meta';
import type { Size } from '#framework';

/** How a PNG, JPEG, GIF or WebP file starts. */
const SIGNATURES = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s;
/** From this EXIF orientation on, a photo is stored on its side, and shown upright. */
const FIRST_TURNED = 5;
const JPEG = { marker: 0xff, startOfScan: 0xda, end: 0xd9 };

/** What a file's header says, which is read before native code is let at the rest. */
export function imageSizeOf(bytes: Uint8Array): (Size & { type?: string }) | undefined {
  if (!SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12)))) return undefined;
  try {
    const { width, height, type, orientation = 1 } = imageMeta(bytes);
    return orientation < FIRST_TURNED
      ? { width, height, type }
      : { width: height, height: width, type };
  } catch {
    return undefined;
  }
}

/** Whether the file stops before its end. Decoders differ on what they then show, and none says so. */
export function isCutOff(bytes: Uint8Array, type?: string): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (type === 'webp') return 8 + view.getUint32(4, true) > bytes.length;
  if (type === 'png') return lastPlaceOf(new TextEncoder().encode('IEND'), bytes) < 0;
  if (type === 'gif') return lastPlaceOf([0, 0x3b], bytes) < 0;
  // A thumbnail, in one of the segments before the picture, has an end of its own.
  let at = 2;
  while (
    at + 4 <= bytes.length &&
    bytes[at] === JPEG.marker &&
    bytes[at + 1] !== JPEG.startOfScan
  ) {
    at += bytes[at + 1] === JPEG.marker ? 1 : 2 + view.getUint16(at + 2);
  }
  return lastPlaceOf([JPEG.marker, JPEG.end], bytes) < at;
}

function lastPlaceOf([...wanted]: Iterable<number>, bytes: Uint8Array): number {
  return bytes.findLastIndex(
    (first, at) => first === wanted[0] && wanted.every((byte, step) => bytes[at + step] === byte),
  );
}
