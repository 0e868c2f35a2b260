import { html } from 'lit-html';

export type OpenPlace = (path: string, line: number) => void;

/** Like `labs/noverlap/src/my game.ts:12`. */
const PLACE = /\b((?:labs|framework)\/(?:(?!labs\/)[^:()\n]){1,300}?\.\w+:\d+)/;

let open: OpenPlace | undefined;

/** For a page that has an editor. */
export function openPlacesWith(opener: OpenPlace): void {
  open = opener;
}

/** A text in which each place opens that line, if the page has an editor. */
export function withPlaces(text = ''): unknown {
  if (!open) return text;
  return text.split(PLACE).map((part, at) => {
    const [path = '', line] = part.split(':');
    const onClick = (): void => open?.(path, Number(line));
    return at % 2 ? html`<button class="link place" @click=${onClick}>${part}</button>` : part;
  });
}
