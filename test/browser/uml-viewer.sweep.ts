import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'chai';
import { decode } from 'plantuml-encoder';
import { diagramFiles } from '../../classroom/site/diagram-pages/data-files.ts';
import { readLab } from '../../classroom/project/lab.ts';
import { startDevServer, tempFolder, writeFiles } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';

const LAMP = `import { State, StateMachine } from '#framework';
abstract class Mode extends State<Mode> {}
class Dark extends Mode {
  readonly name = 'dark';
  override handle() { this.changeTo(new Bright()); }
}
class Bright extends Mode {
  readonly name = 'bright';
  override handle() { this.changeTo(new Dark()); }
}
export class Lamp {
  // <img src=x onerror=alert(1)> is a secret remark.
  readonly modes = new StateMachine<Mode>(new Dark());
  label = '</text><script>alert(1)</script>' as const;
}`;

const MAIN = `import { showDiagrams } from '#diagrams';
import { Lamp } from './src/index.ts';
showDiagrams();
const lamp = new Lamp();
addEventListener('keydown', () => lamp.modes.current.handle());`;

/** Each holds the one before, so the detail diagram is far larger than a window. */
const PARTS = Array.from({ length: 9 }, (_, n) => {
  const methods = Array.from(
    { length: 10 + n },
    (_, m) => `  turn${m}(clockwise: boolean, times: number) {}`,
  );
  return `export class Part${n} {\n  next?: Part${Math.max(0, n - 1)};\n${methods.join('\n')}\n}`;
});

describe('the diagram viewer', () => {
  const browser = useHeadlessShell();
  let lab, server;
  before(async () => {
    const cwd = tempFolder({
      'package.json': '{}',
      'labs/lamp/lab.json': JSON.stringify({
        title: 'Lamp',
        summary: 'A made-up lab.',
        order: 9,
        submission: 'Lab99',
      }),
      'labs/lamp/index.html': `<!doctype html><html lang="en"><title>Lamp</title><link rel="icon" href="data:,">
        <script type="module" src="main.ts"></script><header class="masthead"></header><main></main>`,
      'labs/parts/lab.json':
        '{ "title": "Parts", "summary": "", "order": 9, "submission": "Lab98" }',
      'labs/parts/src/index.ts': PARTS.join('\n'),
      'labs/lamp/main.ts': MAIN,
      'labs/lamp/src/index.ts': LAMP,
      'labs/lamp/given/shade.ts': `import { BaseProxy } from '#framework';
        class Lamp {} export class Shade extends BaseProxy<Lamp> {}`,
      'labs/lamp/src/answers.ts': 'export const ANSWER = "not in the model";',
    });
    lab = join(cwd, 'labs/lamp');
    server = await startDevServer([], { cwd });
  });
  after(() => server?.stop());

  const box = (page, id) => page.locator(`.viewport [data-qualified-name="${id}"]`);
  async function openViewer(hash = '', options = {}) {
    const page = await browser.open(`${server.url}uml-viewer/?lab=lamp${hash}`, options);
    await page.locator('.viewport svg').waitFor();
    return page;
  }
  async function placeOf(page, id) {
    await page.evaluate(
      'new Promise((done) => setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(done))))',
    );
    return box(page, id).locator('rect').first().boundingBox();
  }

  it('is linked from the gallery', async () => {
    const page = await browser.open(server.url);
    await page.getByRole('link', { name: 'Diagrams of Lamp' }).click();
    await page.getByRole('link', { name: 'States' }).click();
    await page.getByText("name: 'bright'").waitFor();
    expect(await page.title()).to.equal('Lamp: diagrams');
    expect(await page.getByRole('link', { name: 'Play' }).getAttribute('href')).to.equal(
      '../lamp/',
    );
  });

  it("keeps a given class apart from the lab's own of the same name", async () => {
    const page = await openViewer('#given-proxy-pattern');
    await page.getByRole('link', { name: 'Given code: Proxy pattern' }).waitFor();
    await box(page, 'given_Lamp').click();
    expect(await page.locator('.source').textContent()).to.include('given/shade.ts');
  });

  it('lights the current state beside a game, which links to it', async () => {
    const page = await browser.open(`${server.url}lamp/`);
    const lit = page.locator('.live-states .entity.lit');
    expect(await lit.textContent()).to.include('Dark');
    await page.keyboard.press('p');
    await page.getByText('Mode: bright').waitFor();
    expect(await lit.textContent()).to.include('Bright');
    expect(await page.locator('.link.lit').count()).to.equal(1);
    await page.getByRole('link', { name: 'Diagrams' }).click();
    await box(page, 'Lamp').waitFor();
  });

  it('pans and zooms by pointer and by keys, and a drag is no click', async () => {
    const page = await openViewer();
    const start = await placeOf(page, 'Lamp');
    await page.mouse.move(start.x + 9, start.y + 9);
    await page.mouse.down();
    await page.mouse.move(start.x + 89, start.y + 49, { steps: 3 });
    await page.mouse.up();
    expect((await placeOf(page, 'Lamp')).x).to.be.closeTo(start.x + 80, 1);
    expect(await page.locator('.source').count()).to.equal(0);

    await page.mouse.wheel(0, -100);
    await page.locator('.viewport > div:not([style*="scale(1)"])').waitFor();
    expect((await placeOf(page, 'Lamp')).width).to.be.above(start.width);
    await page.getByRole('button', { name: 'Fit' }).click();
    expect(await placeOf(page, 'Lamp')).to.deep.equal(start);

    await page.locator('.viewport').press('ArrowLeft');
    expect((await placeOf(page, 'Lamp')).x).to.be.above(start.x);
    await page.keyboard.press('-');
    expect((await placeOf(page, 'Lamp')).width).to.be.below(start.width);
  });

  it('switches members on, and downloads or links to what is on show', async () => {
    const page = await openViewer();
    expect(await box(page, 'Lamp').textContent()).not.to.include('label');
    await page.getByLabel('Members').check();
    expect(await box(page, 'Lamp').textContent()).to.include(
      "label: '</text><script>alert(1)</script>'",
    );

    const download = async (name) => {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('link', { name }).click(),
      ]);
      return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
    };
    const [[svgName, svg], [textName, text]] = [
      await download('Download SVG'),
      await download('Download PlantUML'),
    ];
    expect([svgName, textName]).to.deep.equal(['overview.svg', 'overview.puml']);
    expect(svg).to.match(/^<svg[^]*\+label/);
    const link = new URL(
      await page.getByRole('link', { name: 'Open in PlantUML' }).getAttribute('href'),
    );
    expect(link.host).to.equal('www.plantuml.com');
    expect(decode(link.pathname.split('/').at(-1)))
      .to.equal(text)
      .and.include('+label');
  });

  it('finds a member, and goes to a diagram that has its class', async () => {
    const page = await openViewer('#states');
    await page.getByRole('searchbox').fill('LABEL');
    expect(await page.getByRole('status').textContent()).to.equal('1 match');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Lamp', exact: true }).waitFor();
    expect(page.url()).to.match(/#detail$/);
    const [found, frame] = [
      await placeOf(page, 'Lamp'),
      await page.locator('.viewport').boundingBox(),
    ];
    expect(found.x + found.width / 2).to.be.closeTo(frame.x + frame.width / 2, 5);
  });

  it('opens a large diagram at a size to read, and leads to each member that matches', async () => {
    const page = await browser.open(`${server.url}uml-viewer/?lab=parts#detail`);
    const frame = page.locator('.viewport');
    async function expectReadable(text) {
      await text.waitFor();
      // One frame to measure in, and one to move in.
      await placeOf(page, 'Part2');
      await placeOf(page, 'Part2');
      const [inner, outer] = [await text.boundingBox(), await frame.boundingBox()];
      expect(await text.evaluate((row) => 13 * row.getScreenCTM().a)).to.be.above(11.5);
      expect(inner.x).to.be.within(outer.x, outer.x + outer.width - 20);
      expect(inner.y).to.be.within(outer.y, outer.y + outer.height - inner.height);
    }
    await expectReadable(box(page, 'Part8').locator('text').first());
    await page.getByRole('button', { name: 'Fit' }).click();
    await box(page, 'Part2').click();
    await expectReadable(box(page, 'Part2').locator('text').first());

    await page.getByRole('link', { name: 'Overview' }).click();
    await page.getByRole('searchbox').fill('turn');
    const count = parseInt(await page.getByRole('status').textContent());
    expect(await page.locator('.matches button').count())
      .to.equal(count)
      .and.be.above(50);
    await page.getByRole('searchbox').fill('Part2.turn7');
    await page.keyboard.press('Enter');
    await expectReadable(page.locator('text.found'));
    expect(await page.locator('.listing .sought').textContent()).to.include('turn7(');
    await page.getByLabel('Members').uncheck();
    await expectReadable(box(page, 'Part2').locator('text').first());
    await page.getByLabel('Members').check();
    await expectReadable(page.locator('text.found'));
  });

  it('opens the overview at a size to read, in a narrow window too', async () => {
    const viewport = { width: 360, height: 500 };
    const page = await browser.open(`${server.url}uml-viewer/?lab=parts`, { viewport });
    await page.waitForFunction('document.querySelector(".viewport text")?.getScreenCTM().a > 0.9');
    await page.getByRole('button', { name: 'Fit' }).click();
    await page.waitForFunction('document.querySelector(".viewport text").getScreenCTM().a < 0.9');
  });

  it("shows a class's source as text, by keyboard, at 360 px, with nothing for axe to find", async () => {
    const page = await openViewer('', { viewport: { width: 360, height: 640 } });
    await box(page, 'Lamp').press('Enter');
    expect(await page.locator('.listing .own').allTextContents()).to.deep.equal(
      LAMP.split('\n').slice(-5),
    );
    expect(await page.evaluate('document.documentElement.scrollWidth')).to.equal(360);
    const source = await page.locator('.source').boundingBox();
    expect(source.y + source.height).to.be.below(641);
    const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
    expect(violations.map(({ id }) => id)).to.deep.equal([]);
    await page.keyboard.press('Escape');
    expect(await page.evaluate('document.activeElement.dataset.qualifiedName')).to.equal('Lamp');
    await box(page, 'StateMachine').click();
    expect(await page.locator('.listing').textContent()).to.include('export class StateMachine');
  });

  it('serves only the source that is in the model, and none for a built site', async () => {
    const served = await (await fetch(`${server.url}uml-viewer/lamp.viewer.json`)).text();
    expect(served).to.include('secret remark').and.not.include('not in the model');

    const built = new Map(diagramFiles([readLab(lab)], false));
    const data = await built.get('uml-viewer/lamp.viewer.json')();
    expect(data).not.to.include('secret remark').and.not.include(JSON.stringify(lab).slice(1, -1));
    const page = await (await browser.newContext()).newPage();
    await page.route('**/lamp.viewer.json', (route) => route.fulfill({ body: data }));
    await page.goto(`${server.url}uml-viewer/?lab=lamp`);
    await box(page, 'Lamp').click();
    expect(await page.locator('.source').textContent())
      .to.include('holds no source')
      .and.include('modes');
  });

  it('says when there is no such lab, and offers none to play', async () => {
    const page = await browser.open(`${server.url}uml-viewer/?lab=<b>`);
    expect(await page.getByRole('alert').textContent()).to.equal('There is no lab "<b>".');
    expect(await page.getByRole('link').allInnerTexts()).to.deep.equal(['Framework', 'All games']);
    expect(browser.problems.splice(0).join()).to.include('404');
  });

  it("follows edits, broken ones too, and keeps the reader's place", async () => {
    const page = await openViewer('#detail');
    await box(page, 'Lamp').click();
    writeFiles(lab, { 'src/bulb.ts': 'export class Bulb { glow( }' });
    await box(page, 'Bulb').waitFor();
    await page.getByText('src/bulb.ts:1: skipped').waitFor();
    expect(await page.locator('#source-title').textContent()).to.equal('Lamp');
  });
});
