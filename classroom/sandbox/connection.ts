import type { Bundle } from './bundle.ts';
import { NOTHING, SOLUTION, TOOLS, type Handle, type Request, type Response } from './protocol.ts';
import { explain, SolutionError } from './solution-error.ts';

/** Sends a request to a guest, and returns its response. */
export type Ask = (request: string) => string;

/** The host's end of the bridge, for one test. Calls are synchronous. */
export class Connection {
  /** A limit was passed. That fails the test even if it expected something to throw. */
  fatal?: SolutionError;
  private readonly handles = new WeakMap<object, number>();
  private readonly standIns = new Map<number, object>();

  constructor(
    private readonly ask: Ask,
    private readonly bundle: Bundle,
  ) {}

  /** The solution's exports. Plain data comes back as a copy, and other objects as stand-ins. */
  get solution(): object {
    return this.standIn(SOLUTION);
  }

  get tools(): object {
    return this.standIn(TOOLS);
  }

  /** Calls a method whose result is plain data. */
  copy(target: number, method: string, ...values: unknown[]): unknown {
    return this.send(['copy', target, method, values]).value;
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
          return (...values: unknown[]) => this.send(['call', handle, member, values]).value;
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
  private encoded(request: Request): string {
    let prefix = '';
    const encode = (value: unknown): unknown => {
      const $handle = value === undefined ? NOTHING : this.handles.get(Object(value));
      if ($handle !== undefined) {
        prefix = '$';
        return { $handle };
      }
      if (Array.isArray(value)) return value.map(encode);
      if (typeof value !== 'object' || value === null) return value;
      const entries = Object.entries(value).filter(([, member]) => member !== undefined);
      return Object.fromEntries(entries.map(([key, member]) => [key, encode(member)]));
    };
    const json = JSON.stringify(encode(request));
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
  if (thrown) throw explain(String(thrown.message), bundle.placeIn(String(thrown.stack)));
  return response;
}
