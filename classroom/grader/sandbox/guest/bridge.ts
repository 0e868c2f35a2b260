import type { Outline, Request } from '../protocol.ts';
import { textOf } from './console.ts';
import { read } from './read.ts';

// Taken before student code runs, which may replace any of them.
const { parse, stringify } = JSON;
const { apply, getPrototypeOf } = Reflect;
const { isArray } = Array;

const MAX_MESSAGE_LENGTH = 2000;

/** The objects that the host has handles for. */
export const objects: unknown[] = [];

export function answer(text: string): string {
  return respond(() => {
    const hasHandles = text[0] === '$';
    const request: Request = hasHandles ? parse(text.slice(1), fromHandle) : parse(text);
    const { 0: action, 1: handle, 2: member, 3: values, 4: outline } = request;
    const target = objects[handle] as Record<string, unknown>;
    const found = target[member];
    if (action === 'get') {
      return stringify(
        typeof found === 'function' ? { isMethod: true } : { value: found },
        toHandle,
      );
    }
    if (typeof found !== 'function') throw new TypeError(`There is no function "${member}".`);
    const value: unknown = apply(found, target, values);
    if (outline) {
      const fields = typeof outline === 'number' ? (objects[outline] as Outline) : outline;
      return stringify({ value: read(value, fields) });
    }
    return action === 'copy' ? stringify({ value }) : stringify({ value }, toHandle);
  });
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

function fromHandle(_key: string, value: { $handle?: number } | null): unknown {
  return value?.$handle === undefined ? value : objects[value.$handle];
}

/** Plain data is copied. Whatever has behaviour stays here, and the host gets a handle. */
function toHandle(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || isArray(value) || isPlain(value)) return value;
  const known = objects.indexOf(value);
  return { $handle: known >= 0 ? known : objects.push(value) - 1 };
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
