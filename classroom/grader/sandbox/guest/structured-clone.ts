/** The browser's `structuredClone`, which QuickJS lacks. As there, a copy loses its class. */
export function structuredClone(original: unknown): unknown {
  const copies = new Map<object, unknown>();

  function copy(value: unknown): unknown {
    if (typeof value === 'function') throw new TypeError('A function could not be cloned.');
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Date) return new Date(value.getTime());
    if (value instanceof RegExp) return new RegExp(value);
    if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();

    if (value instanceof Map) {
      const map = remembered(value, new Map());
      for (const [key, item] of value) map.set(copy(key), copy(item));
      return map;
    }
    if (value instanceof Set) {
      const set = remembered(value, new Set());
      for (const item of value) set.add(copy(item));
      return set;
    }
    const result = remembered(value, Array.isArray(value) ? Array<unknown>(value.length) : {});
    for (const [key, item] of Object.entries(value)) Reflect.set(result, key, copy(item));
    return result;
  }

  function remembered<Copy>(value: object, result: Copy): Copy {
    copies.set(value, result);
    return result;
  }

  return copy(original);
}
