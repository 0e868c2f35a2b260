import { toBase64 } from '@exodus/bytes/base64.js';
import { lookup } from 'mrmime';
import { host } from '#host';
import type { Asset } from '../../../framework/machinery/p5/assets.ts';
import { MAX_SIDE_PX } from '../../../framework/machinery/p5/limits.ts';
import { Limit } from '../../../framework/machinery/p5/refusals.ts';
import { givenCode, lineage, type Lab } from '../../project/lab-value.ts';
import type { ImageFiles } from './frame.ts';
import { imageSizeOf, isCutOff } from './image-size.ts';
import { soundLengthOf } from './sound-length.ts';
import { IMAGE, isAsset, whyTooManyAssets } from '../submissions/asset-files.ts';
import type { Files } from '../submissions/files.ts';

/** Small files can hold huge pictures, and each is unpacked in memory. */
const MAX_MILLION_PIXELS = 32;

/**
 * A game's images and sounds: those that were handed out, and over them the submission's own. A
 * lab has those of the lab that it builds on, too. Past a limit, it throws a `Limit`.
 */
export function assetsOf(lab: Lab, files: Files): Asset[] {
  const found = new Map<string, [name: string, bytes: Uint8Array]>();
  for (const each of lineage(lab).toReversed()) {
    for (const [path, bytes] of [...givenCode(each), ...files]) {
      const name = path.slice(each.id.length + 1);
      if (path.startsWith(`${each.id}/`) && isAsset(each, name)) {
        found.set(name.normalize('NFC').toLowerCase(), [name, bytes]);
      }
    }
  }
  const all = [...found.values()];
  const tooMany = whyTooManyAssets(all.map(([name, bytes]) => [name, bytes.length]));
  if (tooMany) throw new Limit(tooMany);

  const assets = all.map(([name, bytes]) => assetOf(name, bytes));
  // The largest are the ones to go, so that a photo which the game never loads costs it nothing.
  let pixels = 0;
  return assets
    .toSorted((a, b) => pixelsOf(a) - pixelsOf(b))
    .map((asset) => {
      if ((pixels += pixelsOf(asset)) <= MAX_MILLION_PIXELS * 1e6) return asset;
      const problem = `takes the game's images past ${MAX_MILLION_PIXELS} million pixels in all. Make them smaller.`;
      return unusable(asset.name, problem);
    });
}

function assetOf(name: string, bytes: Uint8Array): Asset {
  const addressAs = (type?: string): string => `data:${type};base64,${toBase64(bytes)}`;
  if (!IMAGE.test(name)) {
    return { name, url: addressAs(lookup(name) ?? 'audio/mp4'), ms: soundLengthOf(bytes) };
  }

  const { width = 0, height = 0, type = '' } = imageSizeOf(bytes) ?? {};
  if (width * height === 0) {
    return unusable(name, 'is damaged, or is not really a PNG, JPEG, GIF or WebP. Save it as one.');
  }
  if (Math.max(width, height) > MAX_SIDE_PX) {
    const problem = `is ${width} by ${height} pixels. An image may be up to ${MAX_SIDE_PX} a side.`;
    return unusable(name, problem);
  }
  if (isCutOff(bytes, type)) return unusable(name, 'is cut off before its end. Save it again.');
  return { name, url: addressAs(lookup(type)), size: { width, height } };
}

function unusable(name: string, problem: string): Asset {
  return { name, url: '', problem: `${name} ${problem}` };
}

function pixelsOf({ size }: Asset): number {
  return size ? size.width * size.height : 0;
}

/** For a guest, which needs no more of a file than its name and size. */
export function withoutContents(assets: readonly Asset[]): Asset[] {
  return assets.map((asset) => ({ ...asset, url: asset.name }));
}

export function imagesIn(assets: readonly Asset[]): ImageFiles {
  const images = assets.filter(({ size }) => size);
  return new Map(
    images.map(({ name, url }) => [name, { url, fingerprint: host.fingerprint(url) }]),
  );
}
