import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { VIEWER_PATH } from './diagram-pages/addresses.ts';
import { diagramFiles } from './diagram-pages/data-files.ts';
import type { Lab } from '../project/lab.ts';
import { toolPath } from '../project/paths.ts';

/** A folder of the site that Parcel builds from one HTML file. */
export interface Page {
  /** Its address within the site: '' for the gallery, otherwise like 'noverlap/'. */
  readonly path: string;
  readonly entry: string;
  /** The lab whose game it is, if it is one's. */
  readonly lab?: Lab;
}

export type Content = string | Uint8Array;

/** All that the site holds. The dev server serves this and nothing else; the build writes it out. */
export interface SiteMap {
  readonly pages: readonly Page[];
  /** Files that are made on demand, by their address. */
  readonly files: ReadonlyMap<string, () => Content | Promise<Content>>;
}

/** What labs.json tells the gallery about each lab. */
export interface LabCard extends Pick<Lab, 'id' | 'title' | 'summary' | 'lesson'> {
  readonly cover?: string;
  /** The page that sets it beside the lab that it builds on. */
  readonly comparison?: string;
}

export function siteMap(labs: readonly Lab[], { showsSource = false } = {}): SiteMap {
  const files = new Map<string, () => Content | Promise<Content>>(diagramFiles(labs, showsSource));
  const cards = labs.map((lab): LabCard => {
    const { id, title, summary, folder, buildsOn, lesson } = lab;
    const picture = join(folder, 'cover.svg');
    const cover = existsSync(picture) ? `covers/${id}.svg` : undefined;
    if (cover) files.set(cover, () => readFile(picture));
    const comparison = buildsOn === undefined ? undefined : `compare/${id}.html`;
    if (comparison) {
      // It brings the whole grader with it, so it is loaded only when someone asks for the page.
      files.set(comparison, async () =>
        (await import('./compare/site-page.ts')).sitePage(lab, showsSource),
      );
    }
    return { id, title, summary, lesson, cover, comparison };
  });
  files.set('labs.json', () => JSON.stringify(cards));

  const pages = [
    { path: '', entry: toolPath('labs/index.html') },
    { path: VIEWER_PATH, entry: toolPath('classroom/site/diagram-pages/index.html') },
    ...labs.map((lab) => ({ path: `${lab.id}/`, entry: join(lab.folder, 'index.html'), lab })),
  ];
  return { pages, files };
}
