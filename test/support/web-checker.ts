import { join } from 'node:path';
import { build } from 'esbuild';
import { findLab } from '../../classroom/project/lab.ts';
import { writeFiles } from '../../classroom/project/write-files.ts';
import { siteFiles } from '../../classroom/web/site/site-files.ts';
import { ROOT, tempFolder } from './arcade.ts';
import { serve } from './site.ts';

const PROBE = `
  import { BrowserWorkplace } from './checker/browser-workplace.ts';
  import { loadCourse } from './course.ts';

  // These tests are of the checker alone.
  delete Navigator.prototype.serviceWorker;
  const course = await loadCourse();
  const workplaces = {};
  const page = { steps: () => [], onDownloaded() {} };

  export function workplaceWith(id, texts) {
    const files = texts.map(([path, text]) => [path, Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]);
    page.files = () => new Map(files);
    return (workplaces[id] ??= new BrowserWorkplace(course, course.labs.find((lab) => lab.id === id), page));
  }`;

/** Serves a site of these labs. Its `url` is that of a blank page, on which `inWorkplace` works. */
export async function serveChecker(labs) {
  const folder = tempFolder();
  const files = await siteFiles(labs.map((lab) => (typeof lab === 'string' ? findLab(lab) : lab)));
  const { version } = JSON.parse(String(files.get('publication.json')));
  files.set(`${version}/probe.html`, Buffer.from('<!doctype html><link rel="icon" href="data:,">'));
  writeFiles(new Map([...files].map(([path, bytes]) => [join(folder, path), bytes])));
  await build({
    stdin: { contents: PROBE, resolveDir: join(ROOT, 'classroom/web') },
    outfile: join(folder, version, 'probe.js'),
    bundle: true,
    format: 'esm',
  });
  const { url, stop } = await serve(folder);
  return { url: `${url}${version}/probe.html`, files, stop };
}

/** The value of an expression, in which `workplace` has these files. */
export async function inWorkplace(tab, lab, files, expression) {
  const texts = [...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString('base64')]);
  const json = await tab.evaluate(`import('./probe.js').then(async ({ workplaceWith }) => {
    const workplace = workplaceWith('${lab}', ${JSON.stringify(texts)});
    return JSON.stringify(await (${expression}));
  })`);
  return JSON.parse(json);
}
