import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { relative } from 'node:path';
import { cachePath } from '../project/paths.ts';
import { escapeHtml } from '../project/text.ts';
import { messageOf } from '../project/user-error.ts';
import type { ParcelFs } from './parcel-fs.ts';
import { describe, diskFor, parcelFor } from './parcel.ts';
import type { Page } from './site-map.ts';

export interface Build {
  /** The same for the same output, so a build that changed nothing interrupts no game. */
  readonly version: string;
  /** Each file that Parcel wrote, by its address within the page. */
  readonly files: ReadonlyMap<string, string>;
  readonly error?: string;
}

/** A page that Parcel builds again whenever its source changes. It emits 'build' each time. */
export class WatchedPage extends EventEmitter {
  private build?: Build;
  private readonly watching: Promise<{ unsubscribe(): Promise<unknown> } | void>;
  private readonly disk: ParcelFs;

  constructor(page: Page) {
    super();
    this.setMaxListeners(0);
    const distDir = cachePath('site', page.path || 'index');
    this.disk = diskFor(page);
    this.watching = parcelFor(page, 'development', distDir, this.disk)
      .watch((error, event) => {
        if (!event) return this.publish([], messageOf(error));
        if (event.type === 'buildFailure') return this.publish([], describe(event.diagnostics));
        const files = event.bundleGraph
          .getBundles()
          .flatMap(({ filePath }) => [filePath, `${filePath}.map`]);
        this.publish(files.map((file) => [relative(distDir, file).replaceAll('\\', '/'), file]));
      })
      .catch((error: unknown) => this.publish([], messageOf(error)));
  }

  async onSave(files: readonly string[]): Promise<void> {
    await this.watching;
    this.disk.tellOf(files);
  }

  async latest(): Promise<Build> {
    return this.build ?? (await once(this, 'build'))[0];
  }

  /** Parcel saves its cache as it stops, which makes the next start quick. */
  async stop(): Promise<void> {
    await (await this.watching)?.unsubscribe();
  }

  private publish(files: [string, string][], error?: string): void {
    if (error) console.error(error);
    this.build = { version: versionOf(files, error), files: new Map(files), error };
    this.emit('build', this.build);
  }
}

function versionOf(files: readonly [string, string][], error = ''): string {
  const hash = createHash('sha1').update(error);
  for (const [name, file] of files) {
    if (!name.endsWith('.map') && existsSync(file)) hash.update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Under each page, the address of its stream of build versions. */
export const BUILDS_PATH = 'builds.events';

export function streamBuilds(page: WatchedPage, latest: Build, response: ServerResponse): void {
  const send = ({ version }: Build): boolean => response.write(`data: ${version}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send(latest);
  page.on('build', send);
  response.on('close', () => page.off('build', send));
}

/** Adds a script that reloads the page when there is a newer build. */
export function withReload(html: string, { version }: Build): string {
  // A browser keeps only six connections to a host, so a hidden tab gives its own up.
  return `${html}<script>{
    let builds;
    const follow = () => {
      builds?.close();
      if (document.hidden) return;
      builds = new EventSource('${BUILDS_PATH}');
      builds.onmessage = ({ data }) => data === '${version}' || location.reload();
    };
    document.addEventListener('visibilitychange', follow);
    follow();
  }</script>`;
}

export function errorPage(error: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Build error</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <body style="background: #0e1024; color: #eef0ff; font-family: system-ui, sans-serif">
    <main><h1>This page could not be built</h1>
    <pre role="alert" style="white-space: pre-wrap; font-size: 1rem">${escapeHtml(error)}</pre>
    <p>It will reload when you have saved a fix.</p></main>`;
}
