import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { refuse, send, serveOnLoopback } from '../project/loopback.ts';
import type { Page, SiteMap } from './site-map.ts';
import { BUILDS_PATH, errorPage, streamBuilds, withReload, WatchedPage } from './watched-page.ts';

/**
 * Serves what Parcel builds. Parcel's own server would give any web page any file of the project,
 * grades included. Here an address is only ever looked up in a list, and never becomes a path.
 */
export class DevServer {
  private readonly watched = new Map<string, WatchedPage>();

  constructor(private readonly site: SiteMap) {}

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

  async stopWatching(): Promise<void> {
    await Promise.allSettled([...this.watched.values()].map((page) => page.stop()));
  }

  private async answer(
    request: IncomingMessage,
    response: ServerResponse,
    path: string,
  ): Promise<void> {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return refuse(response, 405, 'This server only gives out pages.');
    }
    const [address = '', query] = (request.url ?? '').slice(1).split('?');

    const generate = this.site.files.get(path);
    if (generate) return send(response, path, await generate());
    if (this.site.pages.some((page) => page.path === `${path}/`)) {
      return void response
        .writeHead(302, { location: `/${address}/${query ? `?${query}` : ''}` })
        .end();
    }

    const folder = path.slice(0, path.indexOf('/') + 1);
    const page = this.site.pages.find((candidate) => candidate.path === folder);
    if (!page) return refuse(response, 404, 'There is no such page.');
    return this.answerFrom(this.watch(page), path.slice(folder.length) || 'index.html', response);
  }

  private async answerFrom(
    page: WatchedPage,
    name: string,
    response: ServerResponse,
  ): Promise<void> {
    const build = await page.latest();
    if (name === BUILDS_PATH) return streamBuilds(page, build, response);
    if (build.error && name === 'index.html') {
      return send(response, name, withReload(errorPage(build.error), build));
    }
    const file = build.files.get(name);
    const content = file && (await readFile(file).catch(() => undefined));
    if (!content) return refuse(response, 404, 'There is no such file.');
    send(response, name, name === 'index.html' ? withReload(String(content), build) : content);
  }
}
