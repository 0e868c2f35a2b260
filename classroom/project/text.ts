import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text, as a browser would read it: UTF-8, or whatever a byte order mark says. */
export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
