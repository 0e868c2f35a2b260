import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Lab } from '../project/lab.ts';
import { refuse, send, serveOnLoopback } from '../project/loopback.ts';
import type { Save } from '../project/saves.ts';
import { P5_PATH, sendP5, withP5 } from './p5-script.ts';
import type { Page, SiteMap } from './site-map.ts';
import { BUILDS_PATH, errorPage, streamBuilds, withReload, WatchedPage } from './watched-page.ts';

/** Under a lab's page, the folder that its panel answers. By itself, it is the panel with no game. */
export const PANEL_PATH = 'check/';

/** What stands beside a lab's game. The built site has none. */
export interface Panel {
  addTo(page: string): Promise<string>;
  /** `name` is the rest of the address, after `PANEL_PATH`. */
  answer(lab: Lab, name: string, request: IncomingMessage, response: ServerResponse): Promise<void>;
  onSave(save: Save): void;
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

  onSave(save: Save): void {
    this.panel.onSave(save);
    for (const page of this.watched.values()) void page.onSave(save.files);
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

    if (path === P5_PATH) return sendP5(response);
    const generate = this.site.files.get(path);
    if (generate) return send(response, path, await generate());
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
    const served = async (html: string): Promise<string> =>
      withReload(page.lab ? withP5(await this.panel.addTo(html)) : html, build);
    if (name === BUILDS_PATH) return streamBuilds(watched, build, response);
    if (build.error && name === 'index.html') {
      return send(response, name, await served(errorPage(build.error)));
    }
    const file = build.files.get(name);
    const content = file && (await readFile(file).catch(() => undefined));
    if (!content) return refuse(response, 404, 'There is no such file.');
    send(response, name, name === 'index.html' ? await served(String(content)) : content);
  }
}
