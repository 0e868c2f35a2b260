const { defineProperty, deleteProperty, ownKeys, getOwnPropertyDescriptor } = Reflect;
const { is } = Object;

/**
 * Returns a function that puts the built-ins back as they are now, so that a solution which patches
 * one as it loads can't change what the framework or the watcher does. What it added may stay.
 * The function tells whether it had anything to put back.
 */
export function rememberBuiltIns(): () => boolean {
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
    let wasPatched = false;
    for (let index = 0, member; (member = members[index]); index++) {
      const { holder, key, descriptor } = member;
      const now = getOwnPropertyDescriptor(holder, key);
      wasPatched ||= !now || !is(now.value, descriptor.value) || now.get !== descriptor.get;
      defineProperty(holder, key, descriptor);
    }
    for (const prototype of serialised) {
      wasPatched ||= 'toJSON' in prototype;
      deleteProperty(prototype, 'toJSON');
    }
    return wasPatched;
  };
}
