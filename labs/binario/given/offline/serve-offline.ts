/** How long a poor connection may hold the game up before the cached page is used. */
const PATIENCE_MS = 3000;

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The little that is needed of a service worker's globals, whose types clash with the page's. */
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/**
 * Keeps one whole build in a cache. The page itself is asked of the network first, and it names
 * its scripts by their content, so whoever is online always runs the newest code.
 */
export function serveOffline(files: readonly string[], version: string): void {
  // Other sites on this host have caches too.
  const prefix = `binario ${self.registration.scope} `;
  const cacheName = prefix + version;

  async function install(): Promise<void> {
    const requests = [...new Set(files)].map((file) => new Request(file, { cache: 'no-cache' }));
    await (await caches.open(cacheName)).addAll(requests);
    await self.skipWaiting();
  }

  async function activate(): Promise<void> {
    for (const name of await caches.keys()) {
      if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
    }
    await self.clients.claim();
  }

  async function answer(request: Request): Promise<Response> {
    if (request.mode !== 'navigate') {
      return (await caches.match(request, { cacheName })) ?? fetch(request);
    }
    const fresh = fetch(request, { cache: 'no-cache' });
    const cached = await caches.match('index.html', { cacheName });
    if (!cached) return fresh;
    // A host may redirect index.html to its folder, and a page can't be opened from a redirect.
    const page = new Response(cached.body, cached);
    // The dev server may take longer than that over its first build, and must not be passed over.
    if (/^(localhost|127\.0\.0\.1)$/.test(location.hostname)) return fresh.catch(() => page);
    const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, page));
    return Promise.race([fresh.catch(() => page), late]);
  }

  self.addEventListener('install', (event) => event.waitUntil(install()));
  self.addEventListener('activate', (event) => event.waitUntil(activate()));
  self.addEventListener('fetch', (event) => {
    if (event.request.url.startsWith(self.registration.scope)) {
      event.respondWith(answer(event.request));
    }
  });
}
