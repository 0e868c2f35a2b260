import type { Size } from '../../shapes/point.ts';
import { Limit, Refusal } from './refusals.ts';

/** An image or sound file that comes with a game. */
export interface Asset {
  /** Its path in the lab's folder, like 'assets/ship.png'. */
  readonly name: string;
  readonly url: string;
  /** Only an image has one. */
  readonly size?: Size;
  /** How long a sound plays, if its file says. */
  readonly ms?: number;
  /** Why it can't be used. */
  readonly problem?: string;
}

const MAX_LISTED = 8;

/** By name, in lower case: Windows and macOS ignore case, and the grader must agree with them. */
export const assets = new Map<string, Asset>();

export function addAssets(added: readonly Asset[]): void {
  for (const asset of added) assets.set(fold(asset.name), asset);
}

/** The leading 'assets/' may be left out. */
export function findAsset(file: string, kind: 'image' | 'sound'): Asset {
  const name = fold(String(file)).replace(/^(\.{0,2}\/)+/, '');
  if (/^(\w+:|\/\/)/.test(file)) {
    throw new Refusal(`A game has no network. Put the ${kind} in the lab's assets folder.`);
  }
  const isOfKind = ({ size }: Asset): boolean => (size !== undefined) === (kind === 'image');
  const found = assets.get(name) ?? assets.get(`assets/${name}`);
  if (found?.problem) throw new Limit(found.problem);
  if (found && isOfKind(found)) return found;
  const others = [...assets.values()]
    .filter((asset) => !asset.problem && isOfKind(asset))
    .map((asset) => asset.name);
  throw new Limit(
    `There is no ${kind} "${file}". Put it in the assets folder, beside src, as ` +
      (kind === 'image' ? 'PNG, JPEG, GIF or WebP.' : 'WAV, MP3, Ogg or M4A.') +
      (others.length > 0 ? ` There is: ${others.toSorted().slice(0, MAX_LISTED).join(', ')}.` : ''),
  );
}

function fold(name: string): string {
  return name.normalize('NFC').toLowerCase().replaceAll('\\', '/');
}
