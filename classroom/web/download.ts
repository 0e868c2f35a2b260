/** Puts a zip among the browser's downloads. */
export function downloadZip(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}
