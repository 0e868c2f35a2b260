// A service worker looks after only the folder that it lies in, so this file is beside the page.
import { manifest, version } from '@parcel/service-worker';
import { serveOffline } from './given/offline/serve-offline.ts';

serveOffline(manifest, version);
