import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { arcadeHere } from '../support/arcade-here.ts';
import { arcade, ROOT, run, tempFolder, writeFiles } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { imageFile, soundFile } from '../support/p5-lab.ts';
import { serve } from '../support/site.ts';

const [RED, GREEN] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
];

/** Waits for the frame in which a canvas has this colour at a place. */
async function expectColour(canvas, place, colour) {
  const seen = await canvas.evaluate(
    async (element, [at, wanted]) => {
      const read = () => [...element.getContext('2d').getImageData(...at, 1, 1).data];
      for (let frame = 0; frame < 600 && String(read()) !== String(wanted); frame++) {
        await new Promise(requestAnimationFrame);
      }
      return read();
    },
    [place, colour],
  );
  expect(seen).to.deep.equal(colour);
}

const LOGO_GAME = `export const createGame = () => ({
  size: { width: 200, height: 200 },
  handle() {},
  tick() {},
  draw: (g) => g.image(g.loadImage('logo.png'), 0, 0),
  controls: () => [],
  snapshot: () => ({ phase: 'over', board: [], pill: [] }),
});`;

const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

describe("a game's images and sounds", function () {
  this.timeout(600_000);
  const { open, newContext } = useHeadlessShell();

  it('go from a lab to a handout, a zip, a replay, a review page and the site', async () => {
    const course = tempFolder();
    const inCourse = (...args) => arcadeHere(args, { cwd: course });
    expect(await inCourse('new', 'moth')).to.include({ status: 0 });
    const lab = join(course, 'labs/moth');
    writeFiles(lab, { 'sprites/night/moon.png': imageFile(32), 'assets/moth.png': imageFile(16) });
    writeFiles(lab, { 'assets/catch.wav': soundFile() });
    edit(join(lab, 'src/night.ts'), /^/, "import { p } from '#framework';\n");
    edit(
      join(lab, 'src/night.ts'),
      /(handle\(input: Input\): void \{)([^]*g\.background.*)/,
      `$1 if (input.type === 'pointerDown') p.loadSound('catch.wav').play(); $2
      g.image(p.loadImage('sprites/night/moon.png'), 0, 0);
      g.image(p.loadImage('moth.png'), 40, 0);`,
    );

    for (const secret of ['src', 'Diagrams', 'missing']) {
      edit(
        join(lab, 'lab.json'),
        /("alsoHandOut".*?\],)?\s*"title"/,
        `"alsoHandOut": ["${secret}"], "title"`,
      );
      const refused = await inCourse('handout', 'moth', '--out', 'never');
      expect(refused.stderr).to.contain('"alsoHandOut"').and.contain(`"${secret}"`);
    }
    edit(join(lab, 'lab.json'), 'missing', 'sprites/');
    expect(await inCourse('handout', 'moth', '--out', 'student')).to.include({ status: 0 });

    const home = join(course, 'student');
    const own = join(home, 'labs/moth');
    symlinkSync(join(ROOT, 'node_modules'), join(home, 'node_modules'), 'junction');
    const atHome = (...args) => run(process.execPath, ['bin/arcade.js', ...args], { cwd: home });
    cpSync(join(lab, 'src'), join(own, 'src'), { recursive: true });
    expect((await atHome('check')).stdout).to.contain('There is no image "moth.png"');

    cpSync(join(lab, 'assets'), join(own, 'assets'), { recursive: true });
    writeFiles(own, { 'README.md': 'A moth under the moon, which you catch with the mouse.' });
    const checked = await atHome('check');
    expect(checked.stdout).to.contain('There is no UML diagram').and.contain('No type errors.');
    expect((await atHome('pack')).stdout).to.contain('Score: 100 / 100');
    const zip = join(home, 'Moth.zip');
    expect(unzipSync(readFileSync(zip))).to.include.keys(
      'moth/assets/moth.png',
      'moth/assets/catch.wav',
    );

    const graded = await inCourse('grade', 'moth', zip, '--out', 'out', '--json');
    expect(JSON.parse(graded.stdout).submissions[0]).to.deep.include({ score: 100, holds: [] });
    const context = await newContext({ offline: true });
    await context.addInitScript(() => {
      globalThis.Audio = class extends Audio {
        onended = this.addEventListener('ended', () => (document.body.dataset.heard = 'yes'));
      };
    });
    const page = await context.newPage();
    const report = readdirSync(join(course, 'out/review')).find((name) =>
      /^[^.]+\.html$/.test(name),
    );
    await page.goto(pathToFileURL(join(course, 'out/review', report)).href);
    await page.getByRole('link', { name: 'Play' }).click();
    await page.getByRole('button', { name: 'Run the game' }).click();
    const frame = page.frameLocator('iframe');
    await expectColour(frame.locator('canvas'), [20, 4], GREEN);
    await expectColour(frame.locator('canvas'), [42, 2], RED);
    await frame.locator('canvas').click();
    await frame.locator('[data-heard]').waitFor();

    edit(join(own, 'src/firefly.ts'), 'timesCaught++', 'timesCaught += 2');
    const replays = await open(/file:\S+/.exec((await atHome('check')).stdout)[0], {
      offline: true,
    });
    await expectColour(replays.locator('replay-player canvas').first(), [42, 2], RED);

    expect(await arcade(['build', '--out', 'site'], { cwd: course })).to.include({ status: 0 });
    const site = await serve(join(course, 'site'));
    try {
      await expectColour((await open(`${site.url}moth/`)).locator('canvas'), [42, 2], RED);
    } finally {
      site.stop();
    }
  });

  it('reach both games of a comparison', async () => {
    const folder = tempFolder({
      'dr-mario-basic/assets/logo.png': imageFile(16),
      'dr-mario-basic/src/index.ts': LOGO_GAME,
      'dr-mario-extra/src/index.ts': "export * from '../../dr-mario-basic/src/index.ts';",
    });
    const [basic, extra, out] = ['dr-mario-basic', 'dr-mario-extra', 'out'].map((name) =>
      join(folder, name),
    );
    expect(await arcadeHere(['compare', basic, extra, '--out', out])).to.include({ status: 0 });
    const page = await open(pathToFileURL(join(out, 'index.html')).href, { offline: true });
    for (const side of [0, 1]) {
      await expectColour(page.frameLocator('iframe').nth(side).locator('canvas'), [2, 2], RED);
    }
  });
});
