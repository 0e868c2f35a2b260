import type { Outline } from '../protocol.ts';

type Reader = (value: unknown) => unknown;

// Taken before student code runs, which may replace any of them.
const { isArray } = Array;
const { keys } = Object;
const { stringify } = JSON;
const compile = Function;

const readers = new WeakMap<Outline, Reader>();

/**
 * Copies the fields that an outline names, and no others. So it makes no difference whether they
 * are getters, or what else an object holds or links to. A value of the wrong kind comes back empty.
 */
export function read(value: unknown, outline: Outline): unknown {
  // A test reads hundreds of snapshots, so the outline is made into code that needn't walk it.
  const reader = readers.get(outline) ?? readerOf(outline);
  readers.set(outline, reader);
  return reader(value);
}

/** Each test compiles this afresh, so parts that are alike share one function. */
function readerOf(whole: Outline): Reader {
  const bodies: string[] = [];

  function nameOf({ whole: isWhole, items, fields, others }: Outline): string {
    if (isWhole) return 'same';
    if (!items && !others && !fields) return 'leaf';
    const members = (fields ?? []).map(([name, part]) => {
      const key = stringify(name);
      return `${key}: typeof (member = value[${key}]) === 'object' ? ${nameOf(part)}(member) : member`;
    });
    const body = `if (typeof value !== 'object' || value === null) return value;
      let member, copy;
      if (isArray(value)) {
        copy = [];
        ${items ? `for (let at = 0; at < value.length; at++) copy[at] = ${nameOf(items)}(value[at]);` : ''}
        return copy;
      }
      copy = { ${members.join()} };
      ${others ? `for (const name of keys(value)) if (!(name in copy)) copy[name] = ${nameOf(others)}(value[name]);` : ''}
      return copy;`;
    return `read${bodies.includes(body) ? bodies.indexOf(body) : bodies.push(body) - 1}`;
  }

  const name = nameOf(whole);
  const functions = bodies.map((body, at) => `function read${at}(value) { ${body} }`);
  const code = `${functions.join('')} return ${name};`;
  return compile('isArray', 'keys', 'same', 'leaf', code)(isArray, keys, same, leaf);
}

function same(value: unknown): unknown {
  return value;
}

function leaf(value: unknown): unknown {
  return typeof value === 'object' ? value && {} : value;
}
