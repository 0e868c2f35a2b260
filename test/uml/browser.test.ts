import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { build } from 'esbuild';
import { labProject } from '../../classroom/diagrams/lab-project.ts';
import { WITH_FRAMEWORK } from '../../classroom/project/framework-project.ts';
import { allLabs } from '../../classroom/project/lab.ts';
import { umlInBrowser } from '../../uml/browser/stand-ins.ts';
import { sourceFilesIn } from '../../uml/project.ts';
import { readModel } from '../../uml/read/read-model.ts';
import { renderSvg } from '../../uml/svg/render.ts';
import { ROOT, tempFolder } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { runs } from '../support/release.ts';
import { serve } from '../support/site.ts';
import { FIXTURES } from './read.ts';

function textsIn(folder, kind, as = folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => kind.test(name))
    .map((name) => [`${as}/${name}`, readFileSync(join(folder, name), 'utf8')]);
}

describe('diagrams, bundled for a browser', () => {
  const { open } = useHeadlessShell();
  const outdir = tempFolder({
    'index.html': '<!doctype html><link rel="icon" href="data:,">',
    'package.json': '{ "type": "module" }',
  });
  before(() =>
    build({
      entryPoints: ['read/read-model.ts', 'svg/render.ts', 'browser/plantuml-worker.ts'].map(
        (path) => join(ROOT, 'uml', path),
      ),
      entryNames: '[name]',
      outdir,
      bundle: true,
      format: 'esm',
      logLevel: 'error',
      // The model is read here in Node, which TypeScript must not notice.
      define: { process: 'undefined' },
      plugins: [umlInBrowser],
    }),
  );

  it('give the same model of a lab, and of odd constructs', async () => {
    const bundled = await import(pathToFileURL(join(outdir, 'read-model.js')).href);
    const texts = new Map([
      ...['framework', 'labs', 'test/fixtures/uml', 'node_modules/@types/p5'].flatMap((folder) =>
        textsIn(join(ROOT, folder), /\.[jt]sx?$/),
      ),
      ...textsIn(join(ROOT, 'node_modules/typescript-js/lib'), /^lib.*\.d\.ts$/, '/typescript'),
    ]);
    const odd = { ...WITH_FRAMEWORK, folder: FIXTURES, files: sourceFilesIn(FIXTURES) };
    const labs = allLabs().slice(0, runs(1, Infinity));
    for (const project of [odd, ...labs.map((lab) => labProject(lab))]) {
      expect(bundled.readModel({ ...project, texts }), project.folder).to.deep.equal(
        readModel(project),
      );
    }
  });

  it('give the same picture', async () => {
    const text = '@startuml\nclass Pill\nPill --> "2" Half\n@enduml';
    const site = await serve(outdir);
    const page = await open(site.url);
    const svg = await page
      .evaluate(`import('./render.js').then(({ renderSvg }) => renderSvg(${JSON.stringify(text)}))`)
      .finally(site.stop);
    expect(svg).to.equal(await renderSvg(text));
  });
});
