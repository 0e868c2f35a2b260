import type { CheckOrder } from '../../student/panel/panel-data.ts';
import { fetchPublished, publishedUrl, type Course } from '../course.ts';
import type { FromWorker, Order, Results, Timed, ToWorker } from './messages.ts';
import { ESBUILD_FILE } from './tool-data.ts';

/** Time is counted in ticks, so that a laptop's sleep is not taken for a stuck test. */
const TICK_MS = 250;
/** How long a call may hold up newer work, once nobody wants its result. */
const UNWANTED_SECONDS = 1;

const NOT_LOADED = 'The checker could not be loaded. Go online, and reload the page.';

interface Job extends Partial<CheckOrder> {
  readonly order: Order;
  readonly stuck: number[];
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

let esbuild: Promise<WebAssembly.Module> | undefined;

/** The page's end of worker.ts. The worker starts when it is needed, and again after a stuck call. */
export class Thread {
  /** How many workers it has had to end. Each took its latest check with it. */
  losses = 0;
  private readonly jobs = new Map<number, Job>();
  private worker?: Worker;
  private count = 0;
  private watch?: { timed: Timed; ticks: number };
  private ticker?: ReturnType<typeof setInterval>;

  constructor(private readonly course: Course) {}

  async run<Name extends keyof Results>(
    order: Order<Name>,
    listeners: Partial<CheckOrder> = {},
  ): Promise<Results[Name]> {
    const module = await loadEsbuild();
    listeners.signal?.throwIfAborted();
    const id = ++this.count;
    listeners.signal?.addEventListener('abort', () => this.send({ stop: id }));
    return new Promise((resolve, reject) => {
      this.jobs.set(id, { ...listeners, order, stuck: [], resolve, reject });
      if (this.worker) this.send({ ...order, id });
      else this.start(module);
    });
  }

  /** Gives back its memory, unless it is at work. */
  rest(): void {
    if (this.jobs.size === 0) this.end();
  }

  private start(module: WebAssembly.Module): void {
    const worker = new Worker(publishedUrl('checker.js'), { type: 'module' });
    this.worker = worker;
    worker.onmessage = ({ data }) => worker === this.worker && this.hear(data);
    worker.onerror = ({ message }) => {
      this.end();
      for (const id of this.jobs.keys()) this.take(id)?.reject(new Error(message || NOT_LOADED));
    };
    this.ticker = setInterval(() => this.tick(module), TICK_MS);
    this.send({ course: this.course, esbuild: module });
    for (const [id, { order, stuck }] of this.jobs) this.send({ ...order, id, stuck });
  }

  private hear(message: FromWorker): void {
    if ('timed' in message) {
      this.watch = message.timed && { timed: message.timed, ticks: this.watch?.ticks ?? 0 };
    } else if ('progress' in message) {
      this.jobs.get(message.id)?.onProgress?.(message.progress);
    } else if ('error' in message) {
      this.take(message.id)?.reject(new Error(message.error));
    } else {
      this.take(message.id)?.resolve(message.result);
    }
  }

  private tick(module: WebAssembly.Module): void {
    if (!this.watch) return;
    const { seconds, order, call } = this.watch.timed;
    const job = this.jobs.get(order ?? 0);
    const limit = job?.signal?.aborted ? UNWANTED_SECONDS : seconds;
    if (this.watch.ticks++ * TICK_MS < limit * 1000) return;
    if (call !== undefined) job?.stuck.push(call);
    this.end();
    for (const [id, { signal, order: each }] of this.jobs) {
      if (signal?.aborted) this.take(id)?.reject(signal.reason);
      // A replay needs the check that it is of, which is gone.
      else if (each.job === 'failure') {
        this.take(id)?.reject(new Error('The game got stuck, so this replay was not recorded.'));
      }
    }
    if (this.jobs.size > 0) this.start(module);
  }

  private end(): void {
    this.worker?.terminate();
    clearInterval(this.ticker);
    this.worker = this.watch = undefined;
    this.losses++;
  }

  private take(id: number): Job | undefined {
    const job = this.jobs.get(id);
    this.jobs.delete(id);
    return job;
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }
}

/** It is large, so a page's workers share it. */
function loadEsbuild(): Promise<WebAssembly.Module> {
  esbuild ??= fetchPublished(ESBUILD_FILE).then(({ body }) =>
    WebAssembly.compileStreaming(
      new Response(body?.pipeThrough(new DecompressionStream('gzip')), {
        headers: { 'Content-Type': 'application/wasm' },
      }),
    ),
  );
  esbuild.catch(() => (esbuild = undefined));
  return esbuild;
}
