import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import parcelFs from '@parcel/fs';
import type { AsyncSubscription, Event, Options } from '@parcel/watcher';
import { projectPath } from '../project/paths.ts';

type Listener = (error: Error | null | undefined, events: Event[]) => unknown;

/** The disk as Parcel sees it. It is told of saves in labs/, and watches only the rest itself. */
export class ParcelFs extends parcelFs.NodeFS {
  private listener?: Listener;

  constructor(private readonly root: string) {
    super();
  }

  tellOf(files: readonly string[]): void {
    this.listener?.(null, files.flatMap(eventsOf));
  }

  /** Parcel has no option for its working folder. If it stops asking here, an installed lab won't build. */
  override cwd(): string {
    return this.root;
  }

  override watch(folder: string, listener: Listener, options: Options): Promise<AsyncSubscription> {
    this.listener = listener;
    const labs = projectPath('labs', sep);
    const outsideLabs = (events: Event[]): Event[] =>
      events.flatMap(({ path }) => (path.startsWith(labs) ? [] : eventsOf(path)));
    const passOn: Listener = (error, events) => listener(error, error ? [] : outsideLabs(events));
    return super.watch(folder, passOn, options);
  }

  override async getEventsSince(
    folder: string,
    snapshot: string,
    options: Options,
  ): Promise<Event[]> {
    const events = await super.getEventsSince(folder, snapshot, options);
    return events.flatMap(({ path }) => eventsOf(path));
  }
}

/** Told only that a file is gone, Parcel keeps its old code for when it comes back. */
function eventsOf(path: string): Event[] {
  return [
    { path, type: 'create' },
    { path, type: existsSync(path) ? 'update' : 'delete' },
  ];
}
