// How a file is shown where it is not being edited.
import { toBase64 } from '@exodus/bytes/base64.js';
import { structuredPatch } from 'diff';
import { html, type TemplateResult } from 'lit-html';
import { lookup } from 'mrmime';
import { textOf } from '../../../project/text.ts';

const MAX_DIFFERENCE_MS = 500;

/** A file's text with plain line ends, as the editor and TypeScript count it. A picture has none. */
export function sourceOf(bytes: Uint8Array): string | undefined {
  const text = textOf(bytes);
  return text.includes('\0') ? undefined : text.replaceAll(/\r\n?/g, '\n');
}

export function isMedia(path: string): boolean {
  return /^(image|audio)\/|\/pdf$/.test(lookup(path) ?? '');
}

/** Unlike a `blob:` address, it gives a script in an SVG no way to the page's storage. */
export function dataAddress(path: string, bytes: Uint8Array): string {
  return `data:${lookup(path) ?? 'application/octet-stream'};base64,${toBase64(bytes)}`;
}

export function previewOf(path: string, bytes: Uint8Array): TemplateResult {
  const [address, name] = [dataAddress(path, bytes), path.split('/').at(-1)];
  if (address.startsWith('data:image/')) return html`<img src=${address} alt=${name} />`;
  if (address.startsWith('data:audio/')) return html`<audio src=${address} controls></audio>`;
  return html`<a href=${address} download=${name}>Download ${name}</a>`;
}

export function differenceView(old: string, now: string): TemplateResult {
  const patch = structuredPatch('', '', old, now, '', '', {
    context: 2,
    timeout: MAX_DIFFERENCE_MS,
  });
  if (!patch) return html`<pre>${now}</pre>`;
  if (patch.hunks.length === 0) return html`<p>The two are the same.</p>`;
  const lineView = (line: string): TemplateResult =>
    html`<span class=${line.startsWith('+') ? 'good' : line.startsWith('-') ? 'bad' : ''}
      >${`${line}\n`}</span
    >`;
  const hunks = patch.hunks.map(({ lines }) => lines.filter((line) => !line.startsWith('\\')));
  return html`${hunks.map((lines) => html`<pre>${lines.map(lineView)}</pre>`)}`;
}
