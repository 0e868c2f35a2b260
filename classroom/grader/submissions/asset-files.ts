import type { Lab } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';

export const IMAGE = /\.(png|jpe?g|gif|webp)$/i;
export const SOUND = /\.(wav|mp3|ogg|m4a)$/i;

const MAX_FILES = 200;
const MAX_MB = 8;

/** Where a game's images and sounds may lie: its own folder for them, and those handed out. */
export function assetFolders({ alsoHandOut = [] }: Lab): string[] {
  return [...new Set(['assets', ...alsoHandOut])];
}

/** Takes a path in the lab's folder. */
export function isAsset(lab: Lab, path: string): boolean {
  const isInside = (name: string): boolean =>
    path.toLowerCase().startsWith(`${name.toLowerCase()}/`);
  return (IMAGE.test(path) || SOUND.test(path)) && assetFolders(lab).some(isInside);
}

/** If none of a game's code does, whatever lies in its assets folder is no asset. */
export function loadsAssets(code: Iterable<Uint8Array | string>): boolean {
  return [...code].some((text) =>
    /\bload(Image|Sound)\b/.test(typeof text === 'string' ? text : textOf(text)),
  );
}

/** Takes each file's name, with its size in bytes. */
export function whyTooManyAssets(sizes: readonly [string, number][]): string | undefined {
  const mb = sizes.reduce((sum, [, size]) => sum + size, 0) / 2 ** 20;
  if (sizes.length <= MAX_FILES && mb <= MAX_MB) return undefined;
  const [largest] = sizes.reduce((most, each) => (each[1] > most[1] ? each : most));
  return `A game may have up to ${MAX_FILES} images and sounds, and ${MAX_MB} MB of them in all. This one has ${sizes.length}, of ${Math.ceil(mb * 10) / 10} MB. The largest is ${largest}.`;
}
