import type { Outline } from '../protocol.ts';

const { isArray } = Array;
const { keys } = Object;

/**
 * Copies the fields that an outline names, and no others. So it makes no difference whether they
 * are getters, or what else an object holds or links to. A value of the wrong kind comes back empty.
 */
export function read(value: unknown, outline: Outline): unknown {
  if (typeof value !== 'object' || value === null || outline.whole) return value;
  const { items, fields = [], others } = outline;
  if (isArray(value)) {
    const copy: unknown[] = [];
    for (let at = 0; items && at < value.length; at++) copy[at] = read(value[at], items);
    return copy;
  }
  const source = value as Record<string, unknown>;
  const copy: Record<string, unknown> = {};
  if (others) for (const name of keys(source)) copy[name] = read(source[name], others);
  for (let at = 0, field; (field = fields[at]); at++) {
    const member = source[field[0]];
    copy[field[0]] = typeof member === 'object' ? read(member, field[1]) : member;
  }
  return copy;
}
