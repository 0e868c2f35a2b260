import { skia } from '../../classroom/grader/node/skia.ts';
import { Random } from '#framework';

/** Random pixels, which no format can make smaller. `grain` is how wide a speck is. */
export function noiseFile(width, height, { type = 'image/png', grain = 1, seed = 1 } = {}) {
  const random = new Random(seed);
  const specks = skia().createCanvas(width / grain, height / grain);
  const image = specks.getContext('2d').createImageData(specks.width, specks.height);
  new Uint32Array(image.data.buffer).forEach(
    (_, at, all) => (all[at] = 0xff000000 + random.next() * 2 ** 24),
  );
  specks.getContext('2d').putImageData(image, 0, 0);
  const canvas = skia().createCanvas(width, height);
  canvas.getContext('2d').drawImage(specks, 0, 0, width, height);
  return canvas.toBuffer(type);
}
