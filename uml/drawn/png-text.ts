import type { UnpackingRoom } from './unpack.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** What zlib puts before the packed data. */
const ZLIB_BYTES = 2;

const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/**
 * The text that a PNG carries under one of these keywords. draw.io has written wrong checksums,
 * which libraries refuse, so the chunks are walked here.
 */
export function textInPng(
  png: Uint8Array,
  keywords: readonly string[],
  room: UnpackingRoom,
): string | undefined {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = SIGNATURE_BYTES; at + FRAME_BYTES <= png.length;) {
    const length = view.getUint32(at);
    const type = text(png.subarray(at + 4, at + 8));
    const data = png.subarray(at + 8, at + 8 + length);
    at += FRAME_BYTES + length;
    if (!['tEXt', 'zTXt', 'iTXt'].includes(type)) continue;
    const rest = afterZero(data);
    if (!keywords.includes(text(data.subarray(0, data.indexOf(0))))) continue;
    if (type === 'tEXt') return text(rest);
    if (type === 'zTXt') return room.unpack(rest.subarray(1 + ZLIB_BYTES));
    // After a flag and a method come a language and a translated keyword.
    const content = afterZero(afterZero(rest.subarray(2)));
    return rest[0] ? room.unpack(content.subarray(ZLIB_BYTES)) : text(content);
  }
  return undefined;
}

function afterZero(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(bytes.indexOf(0) + 1);
}
