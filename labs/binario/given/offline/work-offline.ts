/** Only the built site works offline. Under the dev server, every load must be the student's own. */
export async function workOffline(): Promise<void> {
  // A page that is served over plain HTTP to another computer has no service workers.
  if (!('serviceWorker' in navigator)) return;
  if (process.env.NODE_ENV === 'production') {
    await navigator.serviceWorker.register(new URL('../../service-worker.ts', import.meta.url), {
      type: 'module',
    });
  } else {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope === new URL('.', location.href).href) await registration.unregister();
  }
}
