import type { ServerResponse } from 'node:http';
import { escapeHtml } from '../project/text.ts';
import type { Build, WatchedPage } from './watched-page.ts';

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
