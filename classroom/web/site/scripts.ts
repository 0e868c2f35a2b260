import { basename } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { umlInBrowser } from '../../../uml/browser/stand-ins.ts';
import { toolPath } from '../../project/paths.ts';
import type { ProjectFiles } from '../../project/tool-files.ts';

/** Each becomes a module `<name>.js`, with a `<name>.css` if it imports styles. */
const ENTRIES: Readonly<Record<string, string>> = {
  panel: 'classroom/student/panel/page/panel.ts',
  'viewer-page': 'classroom/web/frame/viewer-page.ts',
  page: 'classroom/web/page/main.ts',
  'language-worker': 'classroom/web/page/language/worker.ts',
  checker: 'classroom/web/checker/worker.ts',
  'plantuml-worker': 'uml/browser/plantuml-worker.ts',
};

const graderInBrowser: Plugin = {
  name: 'grader-in-browser',
  setup(builder) {
    builder.onResolve({ filter: /^(#host|mocha)$/ }, ({ path }) => ({
      path: toolPath('classroom/web/checker', `${path.replace('#', '')}.ts`),
    }));
  },
};

/** The site's own code. All of it lies in one folder, so `publishedUrl` holds in any part. */
export async function scripts(): Promise<ProjectFiles> {
  const { outputFiles } = await build({
    entryPoints: ENTRIES,
    absWorkingDir: toolPath(),
    outdir: 'site',
    bundle: true,
    splitting: true,
    // Names stay, since failures and the panel show those of classes.
    minifyWhitespace: true,
    minifySyntax: true,
    format: 'esm',
    target: 'es2023',
    alias: { 'node:path': 'pathe' },
    plugins: [graderInBrowser, umlInBrowser],
    write: false,
    logLevel: 'error',
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}
