import { join } from 'node:path';
import { expect } from 'chai';
import { Grader } from '../../../classroom/grader/grading/grader.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { skia } from '../../../classroom/grader/node/skia.ts';
import { pixelsOf } from '../../../classroom/grader/rubric/pixels.ts';
import { withReplays } from '../../../classroom/instructor/class-run/report-replays.ts';
import { readLab } from '../../../classroom/project/lab.ts';
import { noiseFile } from '../../support/heavy-assets.ts';
import { imageFile, p5Project } from '../../support/p5-lab.ts';

/** Its one line passes for a game that shows something, and whose snapshot is true. */
const RUBRIC = `import { expect } from 'chai';
  import { GameDriver, line, z } from '#rubric';
  line('shown', 10, 'It is shown', () => it('is shown', () => {
    const game = new GameDriver(z.object({ seen: z.string() }), {});
    game.frame();
    expect(game.snapshot().seen).to.equal('right');
  }));`;

const half = (file) => file.subarray(0, file.length / 2);

/** A JPEG with an EXIF orientation, and the end of a thumbnail before its own. */
function turned(jpeg, orientation) {
  const exif = `ffe10024 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000 ffd9`;
  const segment = Buffer.from(exif.replaceAll(' ', ''), 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

/** Blue, with a red quarter at the top left. */
function flag(width, height, type = 'image/png') {
  const canvas = skia().createCanvas(width, height);
  const context = canvas.getContext('2d');
  Object.assign(context, { fillStyle: 'blue' }).fillRect(0, 0, width, height);
  Object.assign(context, { fillStyle: 'red' }).fillRect(0, 0, width / 2, height / 2);
  return canvas.toBuffer(type);
}

function claiming(width, height) {
  const file = imageFile(2);
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  return file;
}

describe("a game's image", () => {
  let grader, photo;
  before(async () => {
    const project = p5Project('', { 'contract.ts': '', 'rubric/shown.rubric.ts': RUBRIC });
    grader = await Grader.for(readLab(join(project, 'labs/probe')));
    photo = flag(4000, 3000, 'image/jpeg');
  });

  /** Grades a game that draws the file, and whose snapshot has what `seen` makes of `image`. */
  function gradeWith(file, seen = "'right'", more = {}) {
    const source = `import { p } from '#framework';
      export function createGame() {
        const image = p.loadImage('a.png');
        const isRed = (x, y) => image.get(x, y)[0] > 200;
        const seen = String(${seen});
        return {
          size: { width: 100, height: 100 }, tick() {}, handle() {}, controls: () => [],
          draw: (g) => g.image(image, 0, 0, 100, 100), snapshot: () => ({ seen }),
        };
      }`;
    const own = { 'src/index.ts': Buffer.from(source), 'assets/a.png': file, ...more };
    const files = Object.entries(own).map(([path, bytes]) => [`probe/${path}`, bytes]);
    return grader.grade(new Map([...labFiles(grader.lab), ...files]), { seed: 1 });
  }
  const seenIn = async (file, seen) => (await gradeWith(file, seen)).lines[0].failures[0].actual;

  const UNUSABLE = {
    'is too wide': [() => claiming(5000, 3000), 'is 5000 by 3000 pixels'],
    'is a BMP': [() => Buffer.from('BM'.padEnd(70, '\0')), 'is damaged, or is not really a PNG'],
    'is empty': [() => Buffer.alloc(0), 'is damaged'],
    'is half a PNG': [() => half(noiseFile(20, 20)), 'is cut off'],
    'is half a GIF': [() => half(noiseFile(50, 50, { type: 'image/gif' })), 'is cut off'],
    'is the start of a WebP': [() => imageFile(64, 'image/webp').subarray(0, 40), 'is cut off'],
    'is half a photo': [
      () => half(turned(noiseFile(99, 99, { type: 'image/jpeg' }), 1)),
      'is cut off',
    ],
  };
  for (const [name, [make, cause]] of Object.entries(UNUSABLE)) {
    it(`that ${name} holds the grade, by its name`, async () => {
      const { status, holds } = await gradeWith(make());
      expect([status, holds.length, holds[0].lines]).to.deep.equal(['graded', 1, ['shown']]);
      expect(holds[0].reason).to.contain(`assets/a.png ${String(cause)}`);
    });
  }

  it('may be of any of the four kinds, whatever its name, and have more after its end', async () => {
    for (const type of ['png', 'jpeg', 'gif', 'webp']) {
      const file = Buffer.concat([imageFile(16, `image/${type}`), Buffer.from('more')]);
      expect(await gradeWith(file), type).to.deep.include({ score: 10, holds: [] });
    }
  });

  it('is not kept from the game by huge ones that it never loads', async () => {
    const unused = Object.fromEntries(
      [1, 2, 3].map((n) => [`assets/${n}.png`, claiming(4096, 4096)]),
    );
    expect(await gradeWith(imageFile(16), "'right'", unused)).to.include({ score: 10 });
    const { holds } = await gradeWith(imageFile(16), "p.loadImage('3.png')", unused);
    expect(holds[0].reason).to.match(/3\.png takes the game's images past 32 million pixels/);
  });

  it('whose pixels are spoilt is blank, and no fault of the rubric', async () => {
    const file = noiseFile(20, 20).fill(7, 33, 400);
    for (let tries = 0; tries < 3; tries++) expect(await gradeWith(file)).to.include({ score: 10 });
  });

  it('is turned as its EXIF says, whole', async () => {
    const corners = `[image.width, image.height, isRed(2, 2), isRed(image.width - 3, 2),
      isRed(2, image.height - 3), image.get(image.width - 3, image.height - 3)[3]]`;
    const jpeg = flag(80, 40, 'image/jpeg');
    expect(await seenIn(turned(jpeg, 1), corners)).to.equal('80,40,true,false,false,255');
    expect(await seenIn(turned(jpeg, 6), corners)).to.equal('40,80,false,true,false,255');
    expect(await seenIn(turned(jpeg, 8), corners)).to.equal('40,80,false,false,true,255');
  });

  it("from a phone's camera gives its pixels to get(), and to loadPixels() once it is smaller", async () => {
    const seen = `[isRed(1990, 1490), isRed(2010, 1490), isRed(3999, 2999), image.get(-1, 5)[3],
      Array.from({ length: 400 }, (_, at) => isRed(at % 20 * 200 + 9, (at / 20 | 0) * 150 + 9)).filter(Boolean).length,
      (image.resize(400, 0), image.loadPixels(), image.pixels.length / 4)]`;
    expect(await seenIn(photo, seen)).to.equal('true,false,false,0,100,120000');
  });

  it('with too many pixels to load holds the grade, by its name', async () => {
    const { holds } = await gradeWith(photo, 'image.loadPixels()');
    expect(holds[0].reason).to.match(/not 4000 by 3000 of assets\/a\.png.*src\/index\.ts:5/);
  });

  it("is small in a report's replay, and still all there", async () => {
    const file = Buffer.concat([flag(2000, 1000), Buffer.alloc(7e6)]);
    const [line] = await withReplays(grader, await gradeWith(file, "'wrong'"));
    const { replay } = line.failures[0];
    expect(JSON.stringify(replay).length).to.be.below(100_000);
    const { size, marks } = replay.moments.at(-1);
    const frame = { size, marks: marks.map((at) => replay.marks[at]), images: replay.images };
    const { data } = pixelsOf(frame);
    const redAt = (x, y) => data[4 * (100 * y + x)] > 200;
    expect([redAt(45, 45), redAt(55, 45), data.at(-1)]).to.deep.equal([true, false, 255]);
  });
});
