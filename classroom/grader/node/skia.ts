import { createRequire } from 'node:module';
import type * as Skia from '@napi-rs/canvas';
import type { CanvasHost } from '../grading/host.ts';

let loaded: typeof Skia | undefined;

/** Loaded when it is first needed, and with no fonts: no pixel may depend on those. */
export function skia(): typeof Skia {
  if (!loaded) process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  return (loaded ??= createRequire(import.meta.url)('@napi-rs/canvas') as typeof Skia);
}

export const skiaCanvas: CanvasHost = {
  createContext: (width, height) => skia().createCanvas(width, height).getContext('2d') as never,

  encode: ({ canvas }) => canvas.toDataURL('image/png'),

  /** The file must have passed `imageSizeOf` and the limit on sizes. */
  decode(address) {
    const image = new (skia().Image)();
    image.onerror = () => {};
    try {
      image.src = Buffer.from(address.slice(address.indexOf(',') + 1), 'base64');
    } catch {
      return undefined;
    }
    return image.complete && image.width > 0 ? (image as never) : undefined;
  },

  release: (image) => void Object.assign(image, { src: Buffer.alloc(0) }),
};
