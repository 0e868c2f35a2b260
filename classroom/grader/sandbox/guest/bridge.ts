import {
  SOLUTION,
  type Callback,
  type Handle,
  type Lent,
  type Outline,
  type Request,
  type Response,
} from '../protocol.ts';
import { textOf } from './console.ts';
import { host } from './host.ts';
import { sharedExports, touch } from './modules.ts';
import { read } from './read.ts';

// Taken before student code runs, which may replace any of them.
const { parse, stringify } = JSON;
const { apply, getPrototypeOf } = Reflect;
const { isArray } = Array;

const MAX_MESSAGE_LENGTH = 2000;

/** The objects that the host has handles for. */
export const objects: unknown[] = [];

/** What stands here for the functions that the test has passed in, and for objects with them. */
const lent: unknown[] = [];

export function answer(text: string): string {
  const response = respond(() => {
    const request = decoded(text) as Request;
    const { 0: action, 1: handle, 2: member, 3: values, 4: outline } = request;
    const target = objectAt(handle) as Record<string, unknown>;
    const found = target[member];
    if (action === 'get') return stringify({ value: found }, toHandle);
    if (typeof found !== 'function') throw new TypeError(`There is no function "${member}".`);
    const value: unknown = apply(found, target, values);
    if (outline) {
      const fields = typeof outline === 'number' ? (objects[outline] as Outline) : outline;
      return stringify({ value: read(value, fields) });
    }
    return action === 'copy' ? stringify({ value }) : stringify({ value }, toHandle);
  });
  touch();
  return response;
}

function objectAt(handle: number): unknown {
  if (handle !== SOLUTION) return objects[handle];
  touch();
  return sharedExports();
}

export function respond(work: () => string): string {
  try {
    return work();
  } catch (error) {
    // With no memory left for an error object, QuickJS throws null.
    const message = (error === null ? 'out of memory' : textOf(error)).slice(0, MAX_MESSAGE_LENGTH);
    const stack = error instanceof Error ? String(error.stack).slice(0, MAX_MESSAGE_LENGTH) : '';
    return `{"thrown":{"message":${stringify(message)},"stack":${stringify(stack)}}}`;
  }
}

/** A leading `$` says that there are handles or lent functions to look for. */
function decoded(text: string): unknown {
  return text[0] === '$' ? parse(text.slice(1), fromHandle) : parse(text);
}

function fromHandle(_key: string, value: Partial<Handle & Lent> | null): unknown {
  if (value?.$handle !== undefined) return objectAt(value.$handle);
  if (value?.$lent === undefined) return value;
  const { $lent, members } = value;
  return (lent[$lent] ??= members ?? ((...values: unknown[]) => callBack([$lent, values])));
}

function callBack(call: Callback): unknown {
  const { value, thrown } = decoded(host.callBack(stringify(call, toHandle))) as Response;
  if (thrown) throw new Error(thrown.message);
  return value;
}

/** Plain data is copied. Whatever has behaviour stays here, and the host gets a handle. */
function toHandle(key: string, value: unknown): unknown {
  // The message itself, which JSON hands over under an empty key.
  if (key === '') return value;
  const isFunction = typeof value === 'function';
  if (
    !isFunction &&
    (typeof value !== 'object' || value === null || isArray(value) || isPlain(value))
  ) {
    return value;
  }
  if (lent.includes(value)) return { $lent: lent.indexOf(value) };
  const known = objects.indexOf(value);
  return {
    $handle: known >= 0 ? known : objects.push(value) - 1,
    isFunction: isFunction || undefined,
  };
}

function isPlain(value: object): boolean {
  for (const member of Object.values(value)) if (typeof member === 'function') return false;
  // An instance of a class with no methods is data too.
  for (let type = getPrototypeOf(value); type && type !== Object.prototype;) {
    if (Reflect.ownKeys(type).length > 1) return false;
    type = getPrototypeOf(type);
  }
  return true;
}
