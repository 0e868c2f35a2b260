import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { cachePath } from '../project/paths.ts';
import { messageOf } from '../project/user-error.ts';
import { describe, parcelFor } from './parcel.ts';
import type { Page } from './site-map.ts';

export interface Build {
  /** The same for the same output, so a build that changed nothing interrupts no game. */
  readonly version: string;
  /** Each file that Parcel wrote, by its address within the page. */
  readonly files: ReadonlyMap<string, string>;
  readonly error?: string;
}

/** A page that Parcel builds again whenever its source changes. It emits 'build' each time. */
export class WatchedPage extends EventEmitter {
  private build?: Build;
  private readonly watching: Promise<{ unsubscribe(): Promise<unknown> } | void>;

  constructor(page: Page) {
    super();
    this.setMaxListeners(0);
    const distDir = cachePath('site', page.path || 'index');
    this.watching = parcelFor(page, 'development', distDir)
      .watch((error, event) => {
        if (!event) return this.publish([], messageOf(error));
        if (event.type === 'buildFailure') return this.publish([], describe(event.diagnostics));
        const files = event.bundleGraph
          .getBundles()
          .flatMap(({ filePath }) => [filePath, `${filePath}.map`]);
        this.publish(files.map((file) => [relative(distDir, file).replaceAll('\\', '/'), file]));
      })
      .catch((error: unknown) => this.publish([], messageOf(error)));
  }

  async latest(): Promise<Build> {
    return this.build ?? (await once(this, 'build'))[0];
  }

  /** Parcel saves its cache as it stops, which makes the next start quick. */
  async stop(): Promise<void> {
    await (await this.watching)?.unsubscribe();
  }

  private publish(files: [string, string][], error?: string): void {
    if (error) console.error(error);
    this.build = { version: versionOf(files, error), files: new Map(files), error };
    this.emit('build', this.build);
  }
}

function versionOf(files: readonly [string, string][], error = ''): string {
  const hash = createHash('sha1').update(error);
  for (const [name, file] of files) {
    if (!name.endsWith('.map') && existsSync(file)) hash.update(readFileSync(file));
  }
  return hash.digest('hex');
}
