import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { ARCADE, tempFolder, writeFiles } from '../../support/arcade.ts';
import { edited } from '../../support/grading.ts';
import { noiseFile } from '../../support/heavy-assets.ts';
import { runMeasured } from '../../support/peak-memory.ts';
import { runs } from '../../support/release.ts';
import { under, zipOf } from '../../support/zips.ts';

const LAB = 'dr-mario-basic';
const MB = 2 ** 20;

/** Ways to fill the 8 MB that a game may have. */
const KINDS = [
  () => [noiseFile(1500, 1500)],
  () => [
    ...[1, 2].map((seed) => noiseFile(4000, 3000, { type: 'image/jpeg', grain: 8, seed })),
    noiseFile(620, 620),
  ],
  () => Array.from({ length: 200 }, (_, seed) => noiseFile(107, 107, { seed })),
];

/** A game that shows all its images, and whose pills never move sideways, so many tests fail. */
function work(images, student) {
  const files = edited(LAB, [
    ['dr-mario.ts', /^/, "import { p } from '#framework';\nlet images;\n"],
    [
      'dr-mario.ts',
      'this.phases.current.draw(g);',
      `$& images ??= Array.from({ length: ${images.length} }, (_, at) => p.loadImage(at + '.png'));
      for (const [at, image] of images.entries()) g.image(image, at, 0, 24, 24);`,
    ],
    ['dr-mario.ts', 'handle(input: Input): void {', '$& if (/Left|Right/.test(input.key)) return;'],
  ]);
  // What follows its end makes each file this student's own.
  const own = images.map((image, at) => [`${at}.png`, Buffer.concat([image, Buffer.of(student)])]);
  return zipOf({ ...under('', files), ...under(`${LAB}/assets/`, new Map(own)) }, { level: 0 });
}

describe('a class whose games have 8 MB of images each', function () {
  this.timeout(1_800_000);

  it('is graded within 1 GB, and its folder holds each image once', async function () {
    if (process.platform !== 'linux') this.skip();
    const size = runs(1, 30);
    const kinds = KINDS.slice(0, size).map((make) => make());
    const sizes = kinds.map((images) => Buffer.concat(images).length / MB);
    for (const megabytes of sizes) expect(megabytes).to.be.within(7, 8);
    const folder = tempFolder();
    for (let n = 0; n < size; n++) {
      writeFiles(folder, { [`class/s${n}_${n}_${n}_Lab10.zip`]: work(kinds[n % kinds.length], n) });
    }

    const args = [ARCADE, 'grade', LAB, 'class', '--out', 'out', '--jobs', '2'];
    const { status, stderr, megabytes } = await runMeasured(process.execPath, args, {
      cwd: folder,
    });
    expect(status, stderr).to.equal(0);
    const out = join(folder, 'out');
    const { submissions } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
    expect(submissions).to.have.length(size);
    for (const { holds, lines } of submissions) {
      expect(holds).to.deep.equal([]);
      expect(lines.flatMap(({ failures }) => failures)).to.have.length.above(5);
    }
    const stored = readdirSync(out, { recursive: true })
      .map((name) => statSync(join(out, name)).size / MB)
      .reduce((sum, each) => sum + each);
    console.log(
      `${size} students: ${Math.round(megabytes)} MB of memory, ${Math.round(stored)} MB stored`,
    );
    expect(megabytes).to.be.below(1000);
    // Base64 takes a third more, and the pages and replays take some of their own.
    expect(stored / size).to.be.below(8 * (4 / 3) + 5);
  });
});
