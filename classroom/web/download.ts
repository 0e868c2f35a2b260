/** A browser may still be asking where to save it, and doesn't say when it has read the address. */
const ADDRESS_LIFE_MS = 5 * 60_000;

/** Puts a zip among the browser's downloads. */
export function downloadZip(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}
