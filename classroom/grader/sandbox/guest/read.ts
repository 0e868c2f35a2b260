import type { Outline } from '../protocol.ts';

// Taken before student code runs, which may replace any of them.
const { isArray } = Array;
const { keys } = Object;

/**
 * Copies the fields that an outline names, and no others. So it makes no difference whether they
 * are getters, or what else an object holds or links to. A value of the wrong kind comes back empty.
 */
export function read(value: unknown, outline: Outline): unknown {
  if (typeof value !== 'object' || value === null || outline.whole) return value;
  const { items, fields, others } = outline;
  if (isArray(value) && (items || fields || others)) {
    const list: unknown[] = [];
    if (items) for (let at = 0; at < value.length; at++) list[at] = read(value[at], items);
    return list;
  }
  const original = value as Record<string, unknown>;
  const copy: Record<string, unknown> = {};
  for (let at = 0, field; (field = fields?.[at]); at++) {
    const member = original[field[0]];
    copy[field[0]] = typeof member === 'object' ? read(member, field[1]) : member;
  }
  if (others) {
    for (const name of keys(value)) if (!(name in copy)) copy[name] = read(original[name], others);
  }
  return copy;
}
