// Looks through a running game's objects by their fields, and runs none of its code.

/** Under the dev server, a class with `#private` fields has a getter of them under this key. */
export const PRIVATE_FIELDS = 'private fields';

const MAX_OBJECTS = 20_000;
const MAX_ITEMS = 5000;
/** The fields that p5 keeps for itself in a vector or a colour. */
const P5S_OWN = /^(_|isPInst$)/;

/** The shortest way to an object. */
export interface Place {
  /** Like `.round.players[1].states`. */
  readonly path: string;
  readonly holder?: object;
  readonly field?: string;
}

/** An object's prototype, then that one's, and so on. */
export function prototypesOf(object: object): object[] {
  const prototype: object | null = Object.getPrototypeOf(object);
  return prototype ? [prototype, ...prototypesOf(prototype)] : [];
}

/** An object's class, then that one's superclass, and so on. */
export function classesOf(object: object): string[] {
  // A compiler puts "_" before the name of a class that refers to itself.
  return prototypesOf(object).map(
    ({ constructor }) =>
      String(constructor?.name).replace(/^_(?=[A-Z])/, '') || 'a class with no name',
  );
}

/** A part of the browser or of p5, whose insides tell nothing about the game. */
export function isOpaque(object: object): boolean {
  return object instanceof EventTarget || '_pInst' in object || '_setupDone' in object;
}

/** The fields of an object, or the items of a collection. Getters are left out. */
export function fieldsOf(object: object): [name: string, value: unknown][] {
  if (object instanceof Map) {
    return [...object].map(([key, value], at) =>
      Object(key) === key ? [String(at), { key, value }] : [String(key), value],
    );
  }
  if (Array.isArray(object) || object instanceof Set || ArrayBuffer.isView(object)) {
    const list = object instanceof Set ? [...object] : (object as unknown[]);
    const length = Math.min(MAX_ITEMS, list.length || 0);
    return Array.from({ length }, (_, at) => [String(at), list[at]]);
  }
  const own = Object.entries(Object.getOwnPropertyDescriptors(object)).flatMap(
    ([name, member]): [string, unknown][] =>
      member.enumerable && 'value' in member ? [[name, member.value]] : [],
  );
  if (classesOf(object)[0]?.startsWith('p5.')) return own.filter(([name]) => !P5S_OWN.test(name));
  return [...own, ...Object.entries(Reflect.get(object, Symbol.for(PRIVATE_FIELDS)) ?? {})];
}

/** All that a game holds, nearest first. What only a function or a file's variable holds is missed. */
export function reachableFrom(game: object): Map<object, Place> {
  const found = new Map<object, Place>([[game, { path: '' }]]);
  for (const [holder, { path }] of found) {
    if (found.size > MAX_OBJECTS) break;
    if (ArrayBuffer.isView(holder)) continue;
    for (const [field, value] of fieldsOf(holder)) {
      if (typeof value !== 'object' || !value || found.has(value) || isOpaque(value)) continue;
      const step = Array.isArray(holder) ? `[${field}]` : `.${field}`;
      found.set(value, { path: path + step, holder, field });
    }
  }
  return found;
}
