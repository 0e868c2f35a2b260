import type { Bundle } from './bundle.ts';
import {
  NOTHING,
  SOLUTION,
  TOOLS,
  type Handle,
  type Outline,
  type Request,
  type Response,
} from './protocol.ts';
import { explain, SolutionError } from './solution-error.ts';

/** Sends a request to a guest, and returns its response. */
export type Ask = (request: string) => string;

const KEPT_CALLS = 8;
const MAX_CALL_LENGTH = 600;

/** The host's end of the bridge, for one test. Calls are synchronous. */
export class Connection {
  /** A limit was passed. That fails the test even if it expected something to throw. */
  fatal?: SolutionError;
  private readonly handles = new WeakMap<object, number>();
  private readonly calls: { member: string; values: unknown[]; result?: unknown }[] = [];
  private readonly outlines = new Map<Outline, number>();
  private readonly standIns = new Map<number, object>();

  constructor(
    private readonly ask: Ask,
    readonly bundle: Bundle,
  ) {}

  /** The solution's exports. Plain data comes back as a copy, and other objects as stand-ins. */
  get solution(): object {
    return this.standIn(SOLUTION);
  }

  /** Calls a method whose result is plain data. */
  copy(target: number, method: string, ...values: unknown[]): unknown {
    return this.send(['copy', target, method, values]).value;
  }

  /** Calls a method, and copies the parts of its result that an outline names. */
  read(target: number, method: string, outline: Outline): unknown {
    // A test reads hundreds of snapshots, and the guest is slow to parse, so it gets an outline once.
    const handle = this.outlines.get(outline) ?? Number(this.copy(TOOLS, 'keep', outline));
    this.outlines.set(outline, handle);
    return this.send(['copy', target, method, [], handle]).value;
  }

  /** Calls one of the solution's own functions, and notes that for `lastCalls`. */
  call(target: number, member: string, values: unknown[], outline?: Outline): unknown {
    const call: (typeof this.calls)[number] = { member, values };
    if (this.calls.push(call) > KEPT_CALLS) this.calls.shift();
    const request: Request = outline
      ? ['copy', target, member, values, outline]
      : ['call', target, member, values];
    return (call.result = this.send(request).value);
  }

  /** Moves data into the guest, and returns a stand-in for it. */
  keep(data: object): object {
    return this.standIn(Number(this.copy(TOOLS, 'keep', data)));
  }

  /** The handle of a stand-in. Anything else has none. */
  handleOf(value: unknown): number | undefined {
    return this.handles.get(Object(value));
  }

  /** The latest calls of the solution's functions and methods, as text, if there were any. */
  lastCalls(): string[] | undefined {
    const textOf = (value: unknown): string => {
      const text = this.encoded(value)
        .replace(/^\$/, '')
        .replaceAll(`{"$handle":${NOTHING}}`, 'undefined')
        .replaceAll(/\{"\$handle":(\d+)\}/g, '<object $1>');
      return text.length > MAX_CALL_LENGTH ? `${text.slice(0, MAX_CALL_LENGTH)}...` : text;
    };
    const texts = this.calls.map(
      (call) =>
        `${call.member}(${call.values.map(textOf).join(', ')}) ` +
        ('result' in call ? `returned ${textOf(call.result)}` : 'did not return'),
    );
    return texts.length > 0 ? texts : undefined;
  }

  private standIn(handle: number): object {
    const known = this.standIns.get(handle);
    if (known) return known;
    const standIn = new Proxy(
      {},
      {
        get: (_, member) => {
          if (typeof member === 'symbol') return undefined;
          const { value, isMethod } = this.send(['get', handle, member, []]);
          if (!isMethod) return value;
          return (...values: unknown[]) => this.call(handle, member, values);
        },
      },
    );
    this.handles.set(standIn, handle);
    this.standIns.set(handle, standIn);
    return standIn;
  }

  private send(request: Request): Response {
    if (this.fatal) throw this.fatal;
    try {
      const text = this.ask(this.encoded(request));
      const reviver = (_: string, value: Partial<Handle> | null): unknown =>
        typeof value?.$handle === 'number' ? this.standIn(value.$handle) : value;
      return responseIn(text, this.bundle, request[0] === 'copy' ? undefined : reviver);
    } catch (error) {
      if (error instanceof SolutionError && error.kind !== 'exception') this.fatal = error;
      throw error;
    }
  }

  /** A leading `$` tells the guest that it has handles to look for. */
  private encoded(message: unknown): string {
    let prefix = '';
    const encode = (value: unknown): unknown => {
      const $handle = value === undefined ? NOTHING : this.handleOf(value);
      if ($handle !== undefined) {
        prefix = '$';
        return { $handle };
      }
      if (Array.isArray(value)) return value.map(encode);
      if (typeof value !== 'object' || value === null) return value;
      const entries = Object.entries(value).filter(([, member]) => member !== undefined);
      return Object.fromEntries(entries.map(([key, member]) => [key, encode(member)]));
    };
    const json = JSON.stringify(encode(message));
    return prefix + json;
  }
}

/** Reads what a guest answered, and throws what it threw. */
export function responseIn(
  text: string,
  bundle: Bundle,
  reviver?: (key: string, value: never) => unknown,
): Response {
  let response: Response;
  try {
    response = Object(JSON.parse(text, reviver as never));
  } catch {
    throw new SolutionError('exception', 'Its answer was not plain data.');
  }
  const { thrown } = response;
  if (thrown) throw explain(String(thrown.message), bundle.placesIn(String(thrown.stack)));
  return response;
}
