const { defineProperty, deleteProperty, ownKeys, getOwnPropertyDescriptor } = Reflect;

/**
 * Returns a function that puts the built-ins back as they are now, so that a solution which patches
 * one as it loads can't change what the framework or the watcher does. What it added may stay.
 */
export function rememberBuiltIns(): () => void {
  const types = [
    Object,
    Function,
    Array,
    String,
    Number,
    Boolean,
    Map,
    Set,
    WeakMap,
    RegExp,
    Error,
  ];
  const iterators = [[].values(), new Map().values(), new Set().values()];
  const holders: object[] = [
    globalThis,
    JSON,
    Math,
    Reflect,
    ...[...types, Date].flatMap((type) => [type, type.prototype]),
    ...iterators.map((iterator) => Object.getPrototypeOf(iterator)),
  ];
  const members = holders.flatMap((holder) =>
    ownKeys(holder).map((key) => ({
      holder,
      key,
      descriptor: { __proto__: null, ...getOwnPropertyDescriptor(holder, key) },
    })),
  );
  const serialised = [Object.prototype, Array.prototype];

  // This runs while the built-ins may be broken, so it uses none: not even an array's iterator.
  return () => {
    for (let index = 0, member; (member = members[index]); index++) {
      defineProperty(member.holder, member.key, member.descriptor);
    }
    for (const prototype of serialised) deleteProperty(prototype, 'toJSON');
  };
}
