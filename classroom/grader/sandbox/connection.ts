import { Assertion } from 'chai';
import type { Bundle } from './bundle.ts';
import { withCallee } from './callee.ts';
import {
  NOTHING,
  SOLUTION,
  TOOLS,
  type Callback,
  type Handle,
  type Lent,
  type Outline,
  type Request,
  type Response,
} from './protocol.ts';
import { explain, SolutionError } from './solution-error.ts';

/** Sends a request to a guest, and returns its response. Meanwhile, the guest may call back. */
export type Ask = (request: string, onCallback: (text: string) => string) => string;

const KEPT_CALLS = 8;
const MAX_CALL_LENGTH = 600;

/** The host's end of the bridge, for one test. Calls are synchronous. */
export class Connection {
  /** A limit was passed. That fails the test even if it expected something to throw. */
  fatal?: SolutionError;
  /** Hears each request, and its response, as the text that crossed the bridge. */
  listener?: (request: string, response: string) => void;
  private readonly handles = new WeakMap<object, number>();
  private readonly calls: { member: string; values: unknown[]; result?: unknown }[] = [];
  private readonly outlines = new Map<Outline, number>();
  /** The test's functions that the guest has, and the objects that hold them. */
  private readonly lent: unknown[] = [];
  /** What one of those threw. It fails the test, whatever the solution made of it. */
  private thrown?: { error: unknown };
  /** The members that the test asked for, and the solution lacks. */
  private readonly missing = new Set<string>();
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

  /** A test that calls what the solution lacks fails as a TypeError, which is no fault of the rubric's. */
  blame(error: unknown): unknown {
    const [, called = ''] =
      /([\w$]+) is not a (constructor|function)$/.exec(
        error instanceof TypeError ? error.message : '',
      ) ?? [];
    // Bundling the rubric adds a number to a variable whose name is taken.
    const name = [called, called.replace(/\d$/, '')].find((each) => this.missing.has(each));
    if (name === undefined) return error;
    return new SolutionError(
      'exception',
      `The test needs "${name}", and the code doesn't offer it. See contract.ts.`,
    );
  }

  /** The latest calls of the solution's functions and methods, as text, if there were any. */
  lastCalls(): string[] | undefined {
    const textOf = (value: unknown): string => {
      const text = this.encoded(value)
        .replace(/^\$/, '')
        .replaceAll(`{"$handle":${NOTHING}}`, 'undefined')
        .replaceAll(/\{"\$handle":(\d+)\}/g, '<object $1>')
        .replaceAll(/\{"\$lent":\d+\}/g, '<function>')
        .replaceAll(/"\$lent":\d+,/g, '');
      return text.length > MAX_CALL_LENGTH ? `${text.slice(0, MAX_CALL_LENGTH)}...` : text;
    };
    const texts = this.calls.map(
      (call) =>
        `${call.member}(${call.values.map(textOf).join(', ')}) ` +
        ('result' in call ? `returned ${textOf(call.result)}` : 'did not return'),
    );
    return texts.length > 0 ? texts : undefined;
  }

  /** A function's stand-in can be called, and a class's constructed. `method` binds it to its holder. */
  private standIn(
    handle: number,
    isFunction = false,
    method?: (values: unknown[]) => unknown,
  ): object {
    const known = method ? undefined : this.standIns.get(handle);
    if (known) return known;
    const standIn: object = new Proxy(isFunction ? function () {} : {}, {
      get: (own, member) =>
        typeof member === 'symbol' || (isFunction && member in own)
          ? Reflect.get(own, member)
          : this.member(handle, member),
      apply: (_, __, values) =>
        method ? method(values) : this.send(['call', TOOLS, 'apply', [standIn, values]]).value,
      construct: (_, values) =>
        this.standIn(Number(this.copy(TOOLS, 'construct', standIn, values))),
    });
    this.handles.set(standIn, handle);
    if (!method) this.standIns.set(handle, standIn);
    return standIn;
  }

  private member(holder: number, name: string): unknown {
    const { value } = this.send(['get', holder, name, []]);
    if (value === undefined) this.missing.add(name);
    const handle = typeof value === 'function' ? this.handleOf(value) : undefined;
    if (handle === undefined) return value;
    return this.standIn(handle, true, (values) => this.call(holder, name, values));
  }

  private send(request: Request): Response {
    if (this.fatal) throw this.fatal;
    try {
      const asked = this.encoded(request);
      const text = this.ask(asked, this.answerCallback);
      this.listener?.(asked, text);
      const { thrown } = this;
      this.thrown = undefined;
      if (thrown) throw thrown.error;
      return responseIn(text, this.bundle, request[0] === 'copy' ? undefined : this.revive);
    } catch (error) {
      if (error instanceof SolutionError && error.kind !== 'exception') this.fatal = error;
      throw error;
    }
  }

  private readonly revive = (_: string, value: Partial<Handle & Lent> | null): unknown => {
    if (typeof value?.$lent === 'number') return this.lent[value.$lent];
    return typeof value?.$handle === 'number'
      ? this.standIn(value.$handle, value.isFunction)
      : value;
  };

  private readonly answerCallback = (text: string): string => {
    try {
      // The solution can garble this, by giving arrays a toJSON().
      const { 0: lent, 1: values }: Callback = Object(JSON.parse(text, this.revive));
      const called = typeof lent === 'number' && this.lent[lent];
      if (typeof called !== 'function' || !Array.isArray(values)) {
        throw new SolutionError('exception', "Its call of the test's function was not plain data.");
      }
      const value: unknown = Reflect.apply(called, undefined, values);
      // A callback such as `(n) => expect(n).to.equal(1)` means to return nothing.
      return this.encoded({ value: value instanceof Assertion ? undefined : value });
    } catch (error) {
      this.thrown ??= { error };
      return JSON.stringify({ thrown: { message: 'A function of the test threw.', stack: '' } });
    }
  };

  /** A leading `$` tells the guest that it has handles or lent functions to look for. */
  private encoded(message: unknown): string {
    let prefix = '';
    const encode = (value: unknown): unknown => {
      if (typeof value === 'string' || typeof value === 'number') return value;
      const $handle = value === undefined ? NOTHING : this.handleOf(value);
      if ($handle !== undefined) {
        prefix = '$';
        return { $handle };
      }
      if (Array.isArray(value)) return value.map(encode);
      if (typeof value === 'function') return lend(value);
      if (typeof value !== 'object' || value === null) return value;
      const entries = Object.entries(value).filter(([, member]) => member !== undefined);
      const isPlain =
        Object.getPrototypeOf(value) === Object.prototype &&
        entries.every(([, member]) => typeof member !== 'function');
      const methods = isPlain
        ? []
        : methodsOf(value).filter(
            ([name]) => this.handleOf(Reflect.get(value, name)) === undefined,
          );
      const members = Object.fromEntries(
        [...entries, ...methods].map(([key, member]) => [key, encode(member)]),
      );
      return methods.length > 0 ? lend(value, members) : members;
    };
    const lend = (value: unknown, members?: object): Lent => {
      prefix = '$';
      const known = this.lent.indexOf(value);
      return { $lent: known >= 0 ? known : this.lent.push(value) - 1, members };
    };
    const json = JSON.stringify(encode(message));
    return prefix + json;
  }
}

/** An object's own functions and those of its class, each bound to it. */
function methodsOf(object: object): [string, unknown][] {
  const methods: [string, unknown][] = [];
  for (
    let layer = object;
    layer && Object.getPrototypeOf(layer);
    layer = Object.getPrototypeOf(layer)
  ) {
    for (const name of Object.getOwnPropertyNames(layer)) {
      const method: unknown = Object.getOwnPropertyDescriptor(layer, name)?.value;
      if (typeof method === 'function' && name !== 'constructor') {
        methods.unshift([name, method.bind(object)]);
      }
    }
  }
  return methods;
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
  if (!thrown) return response;
  const [message, stack] = [String(thrown.message), String(thrown.stack)];
  throw explain(withCallee(message, stack, bundle), bundle.placesIn(stack));
}
