import { lookup } from 'mrmime';
import type { Asset } from '../../../framework/machinery/p5/assets.ts';
import { MAX_SIDE_PX } from '../../../framework/machinery/p5/limits.ts';
import { Refusal } from '../../../framework/machinery/p5/refusals.ts';
import { lineage, type Lab } from '../../project/lab.ts';
import { imageSizeOf } from './image-size.ts';
import { decodeImage } from './node-painter.ts';
import { assetsOnDisk, IMAGE, isAsset, whyTooManyAssets } from '../submissions/asset-files.ts';
import type { Files } from '../submissions/files.ts';

/** Small files can hold huge pictures, and each is unpacked in memory. */
const MAX_MILLION_PIXELS = 32;

/**
 * A game's images and sounds: those that were handed out, and over them the submission's own. A
 * lab has those of the lab that it builds on, too. Past a limit, it throws a `Refusal`.
 */
export function assetsOf(lab: Lab, files: Files): Asset[] {
  const found = new Map<string, [name: string, bytes: Uint8Array]>();
  for (const each of lineage(lab).toReversed()) {
    for (const [path, bytes] of [...assetsOnDisk(each, each.alsoHandOut ?? []), ...files]) {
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
    const addressAs = (type?: string): string =>
      `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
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
    const image = width * height > 0 ? decodeImage(bytes) : undefined;
    if (!image) return { name, url: '', problem: `${name} is damaged, or is not really an image.` };
    return {
      name,
      url: addressAs(lookup(type)),
      size: { width: image.width, height: image.height },
    };
  });
}

/** For a guest, which needs no more of a file than its name and size. */
export function withoutContents(assets: readonly Asset[]): Asset[] {
  return assets.map((asset) => ({ ...asset, url: asset.name }));
}

/** The address of each image, by what `withoutContents` calls it. */
export function imagesIn(assets: readonly Asset[]): Map<string, string> {
  return new Map(assets.filter(({ size }) => size).map(({ name, url }) => [name, url]));
}
