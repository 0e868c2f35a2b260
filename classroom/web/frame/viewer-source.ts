import { expose } from 'comlink';
import type { ModelType } from '../../../uml/model.ts';
import type { ViewerData } from '../../../uml/viewer/viewer-data.ts';
import type { OpenPlace } from '../../grader/pages/place-view.ts';
import { publishedUrl } from '../course.ts';
import { FILES } from './messages.ts';

/** What the diagrams' viewer asks of the page, from its frame in the panel or from a tab of its own. */
export class ViewerSource {
  readonly address: string;
  private edits = 0;
  private latest?: Promise<ViewerData>;

  constructor(
    private readonly lab: string,
    private readonly draw: () => Promise<ViewerData>,
    private readonly open: OpenPlace,
  ) {
    const channel = `diagrams ${crypto.getRandomValues(new Uint32Array(2)).join()}`;
    this.address = `${publishedUrl(FILES.viewer).href}?${new URLSearchParams({ channel })}`;
    expose(this, new BroadcastChannel(channel));
  }

  outdate(): void {
    this.edits++;
    this.latest = undefined;
  }

  /** Nothing, unless there is a newer version than this. */
  async dataAfter(shown?: string): Promise<ViewerData | undefined> {
    const version = String(this.edits);
    return version === shown ? undefined : { ...(await (this.latest ??= this.draw())), version };
  }

  /** A library is the framework, the lab's own given code, or a lab that this one builds on. */
  edit({ library = 'given', file }: ModelType, line: number): void {
    const folder = library === 'given' ? `labs/${this.lab}` : `labs/${library}`;
    this.open(`${library === 'framework' ? library : folder}/${file}`, line);
  }
}
