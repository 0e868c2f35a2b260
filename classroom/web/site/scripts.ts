import { basename } from 'node:path';
import { build } from 'esbuild';
import { umlInBrowser } from '../../../uml/browser/stand-ins.ts';
import { toolPath } from '../../project/paths.ts';
import type { ProjectFiles } from '../../project/tool-files.ts';

/** Each becomes a module `<name>.js`, with a `<name>.css` if it imports styles. */
const ENTRIES: Readonly<Record<string, string>> = {
  panel: 'classroom/student/panel/page/panel.ts',
  'viewer-page': 'classroom/web/frame/viewer-page.ts',
  page: 'classroom/web/page/main.ts',
  'language-worker': 'classroom/web/page/language/worker.ts',
  'plantuml-worker': 'uml/browser/plantuml-worker.ts',
};

/** The site's own code. All of it lies in one folder, so `publishedUrl` holds in any part. */
export async function scripts(): Promise<ProjectFiles> {
  const { outputFiles } = await build({
    entryPoints: ENTRIES,
    absWorkingDir: toolPath(),
    outdir: 'site',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    plugins: [umlInBrowser],
    write: false,
    logLevel: 'error',
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}
