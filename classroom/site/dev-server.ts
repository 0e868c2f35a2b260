import { readFile, stat, utimes } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { filesUnder } from '../project/files.ts';
import type { Lab } from '../project/lab.ts';
import { refuse, send, serveOnLoopback } from '../project/loopback.ts';
import { VIEWER_PATH } from './diagram-pages/addresses.ts';
import type { Page, SiteMap } from './site-map.ts';
import { BUILDS_PATH, errorPage, streamBuilds, withReload, WatchedPage } from './watched-page.ts';

/** Under a lab's page, the folder that its panel answers. By itself, it is the panel with no game. */
export const PANEL_PATH = 'check/';

/** What stands beside a lab's game. The built site has none. */
export interface Panel {
  addTo(page: string, lab: Lab): string;
  /** `name` is the rest of the address, after `PANEL_PATH`. */
  answer(lab: Lab, name: string, request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Settles when a check has no need of the processor. */
  whenIdle(): Promise<void>;
  /** Settles when a lab's page may load a new build. */
  whenToReload(lab: Lab): Promise<void>;
}

/**
 * Serves what Parcel builds. Parcel's own server would give any web page any file of the project,
 * grades included. Here an address is only ever looked up in a list, and never becomes a path.
 */
export class DevServer {
  private readonly watched = new Map<string, WatchedPage>();

  constructor(
    private readonly site: SiteMap,
    private readonly panel: Panel,
  ) {}

  /** Returns the site's address. */
  listen(port: number): Promise<string> {
    // Moving to a free port would seem to lose the player's saves, which belong to the port.
    const ifTaken =
      'If "npm start" is still running elsewhere, use that one or stop it. Otherwise choose another with --port.';
    return serveOnLoopback(port, (...values) => this.answer(...values), ifTaken);
  }

  /** Starts to build a page, unless that has begun already. */
  watch(page: Page): WatchedPage {
    const watched = this.watched.get(page.path) ?? new WatchedPage(page);
    this.watched.set(page.path, watched);
    return watched;
  }

  /** Has Parcel watch afresh, and read what it missed in these folders, as after a `git checkout`. */
  async catchUpWith(folders: readonly string[]): Promise<void> {
    const files = new Set(
      folders.flatMap((folder) => [...filesUnder(folder, folder)].map(([file]) => file)),
    );
    if (files.size === 0) return;
    await this.stopWatching();
    await Promise.all([...this.watched.values()].map((page) => page.start()));
    for (const file of files) {
      // Setting a file's times to what they are tells the watcher of it, and changes nothing.
      const { atimeMs, mtimeMs } = await stat(file);
      await utimes(file, atimeMs / 1000, mtimeMs / 1000);
    }
  }

  async stopWatching(): Promise<void> {
    await Promise.allSettled([...this.watched.values()].map((page) => page.stop()));
  }

  private async answer(
    request: IncomingMessage,
    response: ServerResponse,
    path: string,
  ): Promise<void> {
    const folder = path.slice(0, path.indexOf('/') + 1);
    const page = this.site.pages.find((candidate) => candidate.path === folder);
    const name = path.slice(folder.length);
    if (page?.lab && `${name}/`.startsWith(PANEL_PATH)) {
      return this.panel.answer(page.lab, name.slice(PANEL_PATH.length), request, response);
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return refuse(response, 405, 'This server only gives out pages.');
    }
    const [address = '', query] = (request.url ?? '').slice(1).split('?');

    const generate = this.site.files.get(path);
    if (generate) {
      // Diagrams are drawn again after each save, and the score comes first.
      if (path.startsWith(VIEWER_PATH)) await this.panel.whenIdle();
      return send(response, path, await generate());
    }
    if (this.site.pages.some((each) => each.path === `${path}/`)) {
      return void response
        .writeHead(302, { location: `/${address}/${query ? `?${query}` : ''}` })
        .end();
    }

    if (!page) return refuse(response, 404, 'There is no such page.');
    return this.answerFrom(page, name || 'index.html', response);
  }

  private async answerFrom(page: Page, name: string, response: ServerResponse): Promise<void> {
    const watched = this.watch(page);
    const build = await watched.latest();
    const served = (html: string): string =>
      withReload(page.lab ? this.panel.addTo(html, page.lab) : html, build);
    if (name === BUILDS_PATH) {
      const wait = async (): Promise<void> => page.lab && this.panel.whenToReload(page.lab);
      return streamBuilds(watched, build, response, wait);
    }
    if (build.error && name === 'index.html') {
      return send(response, name, served(errorPage(build.error)));
    }
    const file = build.files.get(name);
    const content = file && (await readFile(file).catch(() => undefined));
    if (!content) return refuse(response, 404, 'There is no such file.');
    send(response, name, name === 'index.html' ? served(String(content)) : content);
  }
}
