import { build, type BuildOptions } from 'esbuild';
import { AS_HANDED_OUT } from '../../project/handed-out.ts';
import { toolPath } from '../../project/paths.ts';
import { escapeHtml } from '../../project/text.ts';
import { packed, unpacked } from '../pages/page-data.ts';

/** Without `frame-src 'none'`, a sandboxed frame could still leave by navigating. */
const POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'worker-src blob:',
  'media-src data:',
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export interface OfflinePage {
  readonly title: string;
  /** The page's TypeScript, as a path in the tool's folder. It may import stylesheets. */
  readonly script: string;
  /** Plain data, which the script gets from `pageData()`. */
  readonly data: unknown;
  /** The name of a script beside the page, for what is too large to copy into many pages. */
  readonly shared?: string;
  /** What a reader gets where no script runs, as in a preview. The script must remove it. */
  readonly withoutScript?: string;
  /** It may send requests to the server that it came from. */
  readonly isServed?: boolean;
}

export type Bundled = Record<'css' | 'js', string>;

const DATA_TAG = '<script type="application/json" id="page-data">';
const DATA = new RegExp(`(?<=${DATA_TAG})[^<]*`);

const heads = new Map<string, Promise<Bundled>>();

/** One HTML file that needs no other and no server. The data is never markup, whatever it holds. */
export async function offlinePage(page: OfflinePage): Promise<string> {
  const { title, script, data, shared, withoutScript, isServed } = page;
  const head = heads.get(script) ?? bundlePage(script);
  heads.set(script, head);
  const { css, js } = await head;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}; script-src 'unsafe-inline'${shared ? " 'self' file:" : ''}${isServed ? "; connect-src 'self'" : ''}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
${withoutScript ? `<pre id="without-script">${escapeHtml(withoutScript)}</pre>` : ''}
${DATA_TAG}${packed(data).replaceAll('<', '\\u003c')}</script>
${shared ? `<script src="${shared}"></script>` : ''}<script>${js}</script>
</body>
</html>
`;
}

/** The data of a page that was written earlier, unless someone has damaged it. */
export function dataIn<Data>(page: string): Data | undefined {
  try {
    return unpacked(DATA.exec(page)?.[0] ?? '');
  } catch {
    return undefined;
  }
}

/** A page's script and styles, from a path in the tool's folder. */
export async function bundlePage(script: string, options?: BuildOptions): Promise<Bundled> {
  const { css, js } = await bundled({
    ...options,
    entryPoints: [toolPath(script)],
    plugins: [AS_HANDED_OUT],
  });
  // esbuild escapes "</script" itself. "<!--" would also change how the rest of the script is read.
  return { css, js: js.replaceAll('<!--', '\\x3c!--') };
}

export async function bundled(options: BuildOptions): Promise<Bundled> {
  const { outputFiles } = await build({
    ...options,
    outdir: 'page',
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2023',
    write: false,
  });
  const textOf = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { css: textOf('.css'), js: textOf('.js') };
}
