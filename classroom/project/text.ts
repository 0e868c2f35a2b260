import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text, as a browser would read it: UTF-8, or whatever a byte order mark says. */
export function textOf(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** Text that stays text between two tags. It is not enough for the value of an attribute. */
export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
