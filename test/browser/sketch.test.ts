import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { arcade, ROOT, startDevServer, tempFolder } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { letPass, STOPPED_CLOCK } from '../support/game-clock.ts';
import { serve } from '../support/site.ts';

/** A lab whose game only notes what the sketch does to it. */
const PROBE = `export function createGame(services) {
  const log = [];
  const values = { name: '', level: 1, loud: false };
  let ticks = 0;
  services.sound.play([{ hertz: 440, ms: 50 }]);
  return {
    size: { width: 800, height: 400 },
    handle(input) {
      if (input.key === 'KeyX') throw new Error('<b>boom</b>');
      if (input.key === 'KeyS') services.sound.play([{ hertz: 440, ms: 50 }]);
      if (input.type === 'control') values[input.id] = input.value;
      if (input.type !== 'pointerMove') log.push({ ...input, ticks });
    },
    tick(ms) {
      if (ms !== 1000 / 60) throw new Error('an uneven step');
      ticks++;
    },
    draw: (g) => g.background('navy'),
    controls: () => [
      { kind: 'button', id: 'go', label: 'Go' },
      { kind: 'text', id: 'name', label: 'Name', value: values.name, submit: 'go' },
      { kind: 'slider', id: 'level', label: 'Level', min: 1, max: 9, value: values.level },
      { kind: 'toggle', id: 'loud', label: 'Loud', value: values.loud },
      { kind: 'key', id: 'pad', key: 'ArrowDown', label: 'Down', symbol: 'v' },
      { kind: 'label', id: 'hello', label: 'Hello ' + values.name },
    ],
    snapshot: () => ({ log, ticks }),
  };
}`;

function probeProject() {
  return tempFolder({
    'labs/probe/lab.json': '{ "title": "Probe", "summary": "", "order": 9, "submission": "Probe" }',
    'labs/probe/index.html': readFileSync(
      join(ROOT, 'labs/dr-mario-basic/index.html'),
      'utf8',
    ).replace('<body>', '<body style="height: 300vh">'),
    'labs/probe/main.ts': `import { mountGame } from '#sketch';
      import { createGame } from './src/index.ts';
      mountGame('#game', createGame, { keys: { down: 'ArrowDown', fire: 'Space', start: 'Enter' } });`,
    'labs/probe/src/index.ts': PROBE,
  });
}

async function buildProbe(project) {
  const { status, stderr } = await arcade(['build'], { cwd: project });
  expect(status, stderr).to.equal(0);
  const server = await serve(join(project, 'dist'));
  return { ...server, url: `${server.url}probe/` };
}

for (const isDev of [true, false]) {
  describe(`the sketch, from ${isDev ? 'the dev server' : 'a build'}`, () => {
    const { newContext, problems } = useHeadlessShell();
    let project, server, page;
    before(async () => {
      project = probeProject();
      server = await (isDev ? startDevServer(['probe'], { cwd: project }) : buildProbe(project));
    });
    after(() => server?.stop());
    beforeEach(async () => {
      page = await (
        await newContext({ viewport: { width: 424, height: 700 }, deviceScaleFactor: 2 })
      ).newPage();
      await page.addInitScript(STOPPED_CLOCK);
      await page.addInitScript(() => {
        globalThis.audios = [];
        globalThis.AudioContext = class extends AudioContext {
          constructor() {
            super();
            const ear = new AnalyserNode(this, { fftSize: 2 ** 15 });
            ear.connect(this.destination);
            Object.defineProperty(this, 'destination', { value: ear });
            globalThis.audios.push(this);
          }

          get isHeard() {
            const samples = new Float32Array(2 ** 15);
            this.destination.getFloatTimeDomainData(samples);
            return samples.some((sample) => Math.abs(sample) > 0.01);
          }
        };
      });
      await page.goto(server.url);
      await page.getByRole('button', { name: 'Go' }).waitFor();
    });

    const take = () =>
      page.evaluate(() => {
        const { log } = document.querySelector('.game').game.snapshot();
        return { log: log.splice(0) };
      });
    const inputs = async () =>
      (await take()).log.map(({ type, key, id, value }) =>
        [type, key ?? id, value ?? []].flat().join(' '),
      );
    const steps = (count) => letPass(page, (count * 1000) / 60);
    const ticks = () => page.evaluate(() => document.querySelector('.game').game.snapshot().ticks);

    it('drops a gap of over 200 ms', async () => {
      await page.evaluate('passFrame(0); passFrame(200); passFrame(201); passFrame(1000)');
      expect(await ticks()).to.equal(12);
    });

    it("repeats each held key itself, and ignores the system's repeats", async () => {
      for (const key of ['a', 'a', 'a', 'b']) await page.keyboard.down(key);
      await steps(30);
      const { log } = await take();
      for (const key of ['KeyA', 'KeyB']) {
        const [first, second, third] = log.filter((input) => input.key === key);
        expect([first.repeat, second.repeat]).to.deep.equal([false, true]);
        expect([second.ticks - first.ticks, third.ticks - second.ticks]).to.deep.equal([15, 6]);
      }
    });

    it('releases held keys when the window loses the focus', async () => {
      await page.keyboard.down('a');
      await page.evaluate(() => {
        const frame = document.body.appendChild(document.createElement('iframe'));
        frame.contentWindow.focus();
      });
      await steps(20);
      expect((await inputs()).at(-1)).to.equal('keyUp KeyA');
    });

    it('keeps bound keys from scrolling the page, and no others', async () => {
      for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
      await steps(15);
      expect(await page.evaluate(() => scrollY)).to.equal(0);
      await page.keyboard.press('PageDown');
      await page.waitForFunction(() => scrollY > 0);
    });

    it('leaves keys alone in a text field, and shows what is typed as text', async () => {
      await page.getByLabel('Name').click();
      await page.keyboard.type('<i> x');
      await page.keyboard.press('Enter');
      await page.getByText('Hello <i> x').waitFor();
      const seen = await inputs();
      expect(seen.filter((input) => input.startsWith('key'))).to.deep.equal([]);
      expect(seen.slice(-2)).to.deep.equal(['control name <i> x', 'control go']);
    });

    it('acts once for Space or Enter on a focused control', async () => {
      await page.getByRole('button', { name: 'Go' }).focus();
      for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
      await page.getByLabel('Level').press('ArrowRight');
      await page.getByLabel('Loud').press('Space');
      await page.getByRole('button', { name: 'Down' }).press('Enter');
      expect(await inputs()).to.deep.equal([
        'control go',
        'control go',
        'control level 2',
        'control loud true',
        'keyDown ArrowDown',
        'keyUp ArrowDown',
      ]);
    });

    it('maps the pointer under CSS scaling on a HiDPI screen', async () => {
      const box = await page.locator('canvas').boundingBox();
      expect([
        box.width,
        await page.locator('canvas').evaluate(({ width }) => width),
      ]).to.deep.equal([400, 1600]);
      await page.mouse.click(box.x + 100, box.y + 150);
      const { x, y, type } = (await take()).log.at(-1);
      expect(type).to.equal('pointerUp');
      expect(x).to.be.closeTo(200, 2);
      expect(y).to.be.closeTo(300, 2);
    });

    it('starts audio only after a gesture, and falls silent between two sounds', async () => {
      expect(await page.evaluate(() => globalThis.audios.length)).to.equal(0);
      for (let sounds = 0; sounds < 2; sounds++) {
        const heard = page.waitForFunction(() => globalThis.audios[0]?.isHeard);
        await page.keyboard.press('s');
        await heard;
        await page.waitForFunction(() => !globalThis.audios[0].isHeard);
      }
    });

    it('shows an exception on the page, with its file and line', async () => {
      await page.keyboard.press('x');
      await page.getByRole('alert').filter({ hasText: '\nat ' }).waitFor();
      const place = isDev ? /at labs\/probe\/src\/index\.ts:9$/ : /at http.*\.js:\d+$/;
      expect(await page.getByRole('alert').innerText())
        .to.contain('Error: <b>boom</b>')
        .and.match(place);
      expect(problems.splice(0)).to.have.length(1);
    });

    if (isDev) {
      it('reloads on a save, and shows a syntax error until it is mended', async () => {
        const file = join(project, 'labs/probe/src/index.ts');
        writeFileSync(file, `${PROBE}\nclass {`);
        await page
          .getByRole('alert')
          .filter({ hasText: /index\.ts:30/ })
          .waitFor();
        writeFileSync(file, PROBE.replace('Hello ', 'Mended '));
        await page.getByText('Mended').waitFor();
      });

      it('runs a game that has no draw() or controls() yet', async () => {
        const unfinished = PROBE.replace(/draw:[^]*(?=snapshot:)/, 'isUnfinished: true,');
        writeFileSync(join(project, 'labs/probe/src/index.ts'), unfinished);
        await page.waitForFunction(() => {
          const game = document.querySelector('.game')?.game;
          return game?.isUnfinished;
        });
        await steps(12);
        expect(await ticks()).to.be.above(10);
        expect(await page.getByRole('alert').count()).to.equal(0);
      });
    }
  });
}
