// Keeps a site for use offline. It turns to a new publication only once it has all of it, so a page
// never mixes two, even while the instructor's upload is half done.
import { PAGE, PUBLICATION, type Publication } from './publication.ts';

interface WorkerEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

// TypeScript can't have a service worker's types beside a page's.
declare const self: {
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** How long a reload waits for a new publication. A slower one is there at the next. */
const PATIENCE_MS = 5000;

const SITE = new URL('.', location.href);
/** This cache says which publication is current. Each of those has one whose name begins so. */
const CACHE = `pattern-arcade:${SITE.pathname}:`;

let taking: Promise<void> | undefined;

self.addEventListener('install', (event) =>
  event.waitUntil(update().then(() => self.skipWaiting())),
);
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== SITE.origin || !pathname.startsWith(SITE.pathname)) return;
  const path = pathname.slice(SITE.pathname.length);
  if (path === '' || path === PAGE) {
    const updated = update().catch(() => {});
    event.waitUntil(updated);
    event.respondWith(page(request, updated));
  } else {
    event.respondWith(
      kept(path.replace(/\/.*/, ''), path).then((found) => found ?? fetch(request)),
    );
  }
});

async function page(request: Request, updated: Promise<void>): Promise<Response> {
  await Promise.race([updated, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const publication = await current();
  return (publication && (await kept(publication.version, PAGE))) ?? fetch(request);
}

function update(): Promise<void> {
  return (taking ??= takeLatest().finally(() => (taking = undefined)));
}

async function takeLatest(): Promise<void> {
  const latest: Publication = await (await fetch(PUBLICATION, { cache: 'no-cache' })).json();
  const { version, files } = latest;
  const earlier = await current();
  if (earlier?.version === version && (await kept(version, PAGE))) return;

  const cache = await caches.open(CACHE + version);
  await Promise.all(
    Object.entries(files).map(async ([name, integrity]) => {
      const path = `${version}/${name}`;
      if (await cache.match(path)) return;
      const same =
        earlier?.files[name] === integrity &&
        (await kept(earlier.version, `${earlier.version}/${name}`));
      await cache.put(path, withoutAddress(same || (await fetch(path, { integrity }))));
    }),
  );
  // Some hosts add to a page, so it has no hash.
  const html = await fetch(PAGE, { cache: 'no-cache' });
  if (!(await html.clone().text()).includes(version)) {
    throw new Error('The page is of another publication.');
  }
  await cache.put(PAGE, withoutAddress(html));
  await (await caches.open(CACHE)).put(PUBLICATION, new Response(JSON.stringify(latest)));

  // Another tab may still be running an older one.
  if ((await self.clients.matchAll()).length > 1) return;
  const wanted = ['', version, earlier?.version].map((each) => CACHE + each);
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE) && !wanted.includes(name)) await caches.delete(name);
  }
}

async function current(): Promise<Publication | undefined> {
  return (await kept('', PUBLICATION))?.json();
}

function kept(version: string, path: string): Promise<Response | undefined> {
  return caches.match(new URL(path, SITE), { cacheName: CACHE + version });
}

/** A script finds its neighbours by its response's address, which must not be an older folder's. */
function withoutAddress({ body, headers }: Response): Response {
  return new Response(body, { headers: { 'Content-Type': headers.get('Content-Type') ?? '' } });
}
