// What keeps a server on this computer to its own pages.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import { messageOf, UserError } from './user-error.ts';

const LOOPBACK = '127.0.0.1';

const HEADERS = new Map([
  ['cache-control', 'no-store'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['referrer-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['x-frame-options', 'SAMEORIGIN'],
]);

/** `path` is the address, decoded, without its first slash and its query. */
export type Answer = (
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
) => Promise<void>;

/** Returns the server's address. `ifTaken` is the advice for a port that is in use. */
export async function serveOnLoopback(
  port: number,
  answer: Answer,
  ifTaken: string,
): Promise<string> {
  const server = createServer((request, response) => {
    response.setHeaders(HEADERS);
    if (!isFromHere(request)) {
      return refuse(response, 403, 'This server answers only its own pages.');
    }
    const [address = ''] = (request.url ?? '').slice(1).split('?');
    answer(request, response, decoded(address)).catch((error: unknown) => {
      console.error(messageOf(error));
      refuse(response, 500, messageOf(error));
    });
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new UserError(`Port ${port} is in use. ${ifTaken}`) : error;
  });
  const address = server.address();
  return `http://${LOOPBACK}:${typeof address === 'object' ? address?.port : port}/`;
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

/** A write must name this server as its origin, and be JSON, which no form or link can send. */
export function mayWrite({ method, headers }: IncomingMessage): boolean {
  return (
    method === 'POST' &&
    headers.origin === `http://${headers.host}` &&
    headers['content-type'] === 'application/json'
  );
}

export function send(response: ServerResponse, name: string, content: string | Uint8Array): void {
  response.writeHead(200, { 'content-type': `${lookup(name) ?? 'text/plain'}; charset=utf-8` });
  response.end(content);
}

export function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
