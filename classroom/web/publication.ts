// The files at the top of a site. All others lie in a folder that is named for their version.
export const PAGE = 'index.html';
export const SERVICE_WORKER = 'service-worker.js';
export const PUBLICATION = 'publication.json';

export interface Publication {
  readonly version: string;
  readonly labs: readonly string[];
  /** The hash of each file in the version's folder, as `integrity` takes it. */
  readonly files: Readonly<Record<string, string>>;
}
