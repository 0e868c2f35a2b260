import { toBase64 } from '@exodus/bytes/base64.js';
import { lookup } from 'mrmime';
import { host } from '#host';
import type { Asset } from '../../../framework/machinery/p5/assets.ts';
import { MAX_SIDE_PX } from '../../../framework/machinery/p5/limits.ts';
import { Refusal } from '../../../framework/machinery/p5/refusals.ts';
import { givenCode, lineage, type Lab } from '../../project/lab-value.ts';
import { imageSizeOf } from './image-size.ts';
import { IMAGE, isAsset, whyTooManyAssets } from '../submissions/asset-files.ts';
import type { Files } from '../submissions/files.ts';

/** Small files can hold huge pictures, and each is unpacked in memory. */
const MAX_MILLION_PIXELS = 32;

/**
 * A game's images and sounds: those that were handed out, and over them the submission's own. A
 * lab has those of the lab that it builds on, too. Past a limit, it throws a `Refusal`.
 */
export function assetsOf(lab: Lab, files: Files): Asset[] {
  return undecodedAssets(lab, files).map(withSize);
}

/** As `assetsOf`, on a host that needs time to decode. */
export async function preparedAssetsOf(lab: Lab, files: Files): Promise<Asset[]> {
  const assets = undecodedAssets(lab, files);
  await host.canvas.prepare?.(assets.filter(isImage).map(({ url }) => url));
  return assets.map(withSize);
}

function undecodedAssets(lab: Lab, files: Files): Asset[] {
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
  const tooMany = whyTooManyAssets(all.map(([, bytes]) => bytes.length));
  if (tooMany) throw new Refusal(tooMany);

  let pixels = 0;
  return all.map(([name, bytes]): Asset => {
    const addressAs = (type?: string): string => `data:${type};base64,${toBase64(bytes)}`;
    if (!IMAGE.test(name)) return { name, url: addressAs(lookup(name) ?? 'audio/mp4') };

    const { width = 0, height = 0, type = '' } = imageSizeOf(bytes) ?? {};
    if (Math.max(width, height) > MAX_SIDE_PX) {
      const problem = `${name} is ${width} by ${height} pixels. An image may be up to ${MAX_SIDE_PX} a side.`;
      return { name, url: '', problem };
    }
    if ((pixels += width * height) > MAX_MILLION_PIXELS * 1e6) {
      const reason = `A game's images may have up to ${MAX_MILLION_PIXELS} million pixels in all. Make them smaller.`;
      throw new Refusal(reason);
    }
    return width * height > 0 ? { name, url: addressAs(lookup(type)) } : damaged(name);
  });
}

function withSize(asset: Asset): Asset {
  if (!isImage(asset)) return asset;
  const image = host.canvas.decode(asset.url);
  if (!image) return damaged(asset.name);
  return { ...asset, size: { width: image.width, height: image.height } };
}

function isImage({ name, problem }: Asset): boolean {
  return IMAGE.test(name) && !problem;
}

function damaged(name: string): Asset {
  return { name, url: '', problem: `${name} is damaged, or is not really an image.` };
}

/** For a guest, which needs no more of a file than its name and size. */
export function withoutContents(assets: readonly Asset[]): Asset[] {
  return assets.map((asset) => ({ ...asset, url: asset.name }));
}

/** The address of each image, by what `withoutContents` calls it. */
export function imagesIn(assets: readonly Asset[]): Map<string, string> {
  return new Map(assets.filter(({ size }) => size).map(({ name, url }) => [name, url]));
}
