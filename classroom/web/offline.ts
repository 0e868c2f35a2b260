import { publishedUrl } from './course.ts';
import { SERVICE_WORKER } from './publication.ts';

/** Has the browser keep the whole site. One that won't, as over plain http, still works online. */
export function workOffline(): void {
  navigator.serviceWorker?.register(publishedUrl(`../${SERVICE_WORKER}`)).catch(() => {});
}
