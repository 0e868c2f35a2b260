import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { bundlePage } from '../../classroom/grader/node/offline-page.ts';
import { tempFolder, writeFiles } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { serve } from '../support/site.ts';

function publication(version) {
  const parts = {
    'page.js': `document.title = await (await fetch(new URL('lab.txt', import.meta.url))).text();`,
    'lab.txt': `lab of ${version}`,
  };
  const hashOf = (text) => `sha256-${createHash('sha256').update(text).digest('base64')}`;
  const files = Object.fromEntries(
    Object.entries(parts).map(([name, text]) => [name, hashOf(text)]),
  );
  return {
    ...Object.fromEntries(
      Object.entries(parts).map(([name, text]) => [`${version}/${name}`, text]),
    ),
    'index.html': `<link rel="icon" href="data:,"><script type="module" src="${version}/page.js"></script>`,
    'publication.json': JSON.stringify({ version, files }),
  };
}

describe("a site's service worker", () => {
  const { open, problems } = useHeadlessShell();

  it('takes a new publication only when it is whole, and works offline', async () => {
    const { js } = await bundlePage('classroom/web/service-worker.ts');
    const folder = tempFolder({ ...publication('v1'), 'service-worker.js': js });
    const site = await serve(folder);
    const page = await open(site.url);
    const reloaded = async () => {
      await page.goto(`${site.url}?lab=a`);
      return (await page.waitForFunction('document.title')).jsonValue();
    };
    try {
      await page.evaluate(
        `navigator.serviceWorker.register('service-worker.js').then(() => navigator.serviceWorker.ready)`,
      );
      rmSync(join(folder, 'v1'), { recursive: true });
      writeFiles(folder, { ...publication('v2'), 'v2/lab.txt': 'half upl' });
      expect(await reloaded()).to.equal('lab of v1');
      writeFiles(folder, publication('v2'));
      expect(await reloaded()).to.equal('lab of v2');
    } finally {
      site.stop();
    }
    expect(await reloaded()).to.equal('lab of v2');
    // The browser reports the half file, and the host that has gone.
    problems.splice(0, Infinity, ...problems.filter((text) => !/integrity|ERR_/.test(text)));
  });
});
