import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { decode, encode } from 'fast-png';
import type { CanvasHost } from '../../grader/grading/host.ts';

const PROBE_PX = 64;

/** The latest game's images, by their addresses. A damaged one has no bitmap. */
const prepared = new Map<string, ImageBitmap | undefined>();
let isFalse: boolean | undefined;

export const offscreenCanvas: CanvasHost = {
  createContext,
  falsifiesPixels: () => (isFalse ??= !givesBackWhatWasPainted()),

  // A browser encodes and decodes only asynchronously, and a test can't wait.
  encode(context) {
    const { width, height } = context.canvas;
    const { data } = context.getImageData(0, 0, width, height);
    return `data:image/png;base64,${toBase64(encode({ width, height, data }, { zlib: { level: 1 } }))}`;
  },

  async prepare(addresses) {
    for (const [address, bitmap] of prepared) {
      if (addresses.includes(address)) continue;
      bitmap?.close();
      prepared.delete(address);
    }
    for (const address of addresses.filter((each) => !prepared.has(each))) {
      const file = new Blob([bytesAt(address)]);
      prepared.set(address, await createImageBitmap(file).catch(() => undefined));
    }
  },

  decode(address) {
    if (prepared.has(address)) return prepared.get(address);
    try {
      const { width, height, data } = decode(bytesAt(address));
      const context = createContext(width, height);
      context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
      return context.canvas;
    } catch {
      return undefined;
    }
  },

  release(image) {
    if (image instanceof OffscreenCanvas) image.width = 0;
  },
};

function createContext(width: number, height: number): CanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as never;
}

function bytesAt(address: string): Uint8Array<ArrayBuffer> {
  return fromBase64(address.slice(address.indexOf(',') + 1));
}

/** Each pixel differs from its neighbours, since some browsers add noise only at edges. */
function givesBackWhatWasPainted(): boolean {
  const context = createContext(PROBE_PX, PROBE_PX);
  const painted = Array.from({ length: PROBE_PX ** 2 }, (_, at) => {
    const colour = [37, 101, 173].map((stride) => (at * stride) % 251);
    context.fillStyle = `rgb(${colour.join()})`;
    context.fillRect(at % PROBE_PX, Math.floor(at / PROBE_PX), 1, 1);
    return [...colour, 255];
  }).flat();
  const { data } = context.getImageData(0, 0, PROBE_PX, PROBE_PX);
  return painted.every((value, at) => data[at] === value);
}
