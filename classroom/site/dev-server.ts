import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import { messageOf, UserError } from '../project/user-error.ts';
import type { Content, Page, SiteMap } from './site-map.ts';
import { BUILDS_PATH, errorPage, streamBuilds, withReload, WatchedPage } from './watched-page.ts';

const LOOPBACK = '127.0.0.1';

const HEADERS = new Map([
  ['cache-control', 'no-store'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['x-frame-options', 'SAMEORIGIN'],
]);

/**
 * Serves what Parcel builds. Parcel's own server would give any web page any file of the project,
 * grades included. Here an address is only ever looked up in a list, and never becomes a path.
 */
export class DevServer {
  private readonly watched = new Map<string, WatchedPage>();

  constructor(private readonly site: SiteMap) {}

  /** Returns the site's address. */
  async listen(port: number): Promise<string> {
    const server = createServer((request, response) => {
      this.answer(request, response).catch((error: unknown) => {
        console.error(messageOf(error));
        refuse(response, 500, messageOf(error));
      });
    });
    // Moving to a free port would seem to lose the player's saves, which belong to the port.
    await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EADDRINUSE') throw error;
      throw new UserError(
        `Port ${port} is in use. If "npm start" is still running elsewhere, use that one or stop it. Otherwise choose another with --port.`,
      );
    });
    const address = server.address();
    return `http://${LOOPBACK}:${typeof address === 'object' ? address?.port : port}/`;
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

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS);
    if (!isFromHere(request)) {
      return refuse(response, 403, 'This server answers only its own pages.');
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return refuse(response, 405, 'This server only gives out pages.');
    }
    const [address = '', query] = (request.url ?? '').slice(1).split('?');
    const path = decoded(address);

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

/** The host's name stops a site that points its own name at this computer. A link here is fine. */
function isFromHere({ headers }: IncomingMessage): boolean {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  return (
    /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) &&
    origin === `http://${host}` &&
    (site === 'none' || site === 'same-origin' || headers['sec-fetch-mode'] === 'navigate')
  );
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function send(response: ServerResponse, name: string, content: Content): void {
  response.writeHead(200, { 'content-type': `${lookup(name) ?? 'text/plain'}; charset=utf-8` });
  response.end(content);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
}
