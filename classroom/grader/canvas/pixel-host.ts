import { checkSize } from '../../../framework/machinery/p5/limits.ts';
import type { PixelHost } from './drawing.ts';
import { frameOf, type ImageFiles } from './frame.ts';
import { pixelPainter } from './pixel-painter.ts';
import { workOf } from './work.ts';

// In the units of `workOf`: packing a pixel into a PNG, passing it on, and reading a letter of JSON.
const WORK_TO_ENCODE = 100;
const WORK_TO_PASS = 25;
const WORK_TO_PARSE = 250;

/** Serves a guest's reading and writing of pixels. `charge` is told of the work before it is done. */
export function pixelHost(
  files: () => ImageFiles | undefined,
  charge: (work: number) => void = () => {},
): PixelHost {
  return {
    read(drawing) {
      const frame = frameOf(Object(JSON.parse(drawing)), files());
      const { width, height } = frame.size;
      charge(workOf(frame) + width * height * WORK_TO_PASS + drawing.length * WORK_TO_PARSE);
      const { buffer, byteOffset, length } = pixelPainter.read(frame).data;
      return buffer.slice(byteOffset, byteOffset + length) as ArrayBuffer;
    },
    write(pixels, width) {
      const height = pixels.byteLength / 4 / width;
      if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
        throw new RangeError('These pixels are not a whole picture.');
      }
      checkSize(width, height);
      charge(width * height * WORK_TO_ENCODE);
      return pixelPainter.encode(new Uint8ClampedArray(pixels), width);
    },
  };
}
