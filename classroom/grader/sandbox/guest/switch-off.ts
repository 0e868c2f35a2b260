import * as framework from '#framework';
import type { PatternPart } from '../protocol.ts';

type Method = (this: object, ...values: unknown[]) => unknown;

/** Spoils one method of a base class. It returns a function that puts the method back. */
export function switchOff({ base, method, how = 'ignore', returns }: PatternPart): () => void {
  const prototype: Record<string, Method> = Reflect.get(framework, base).prototype;
  const original = prototype[method] as Method;
  const spoilt: Record<typeof how, Method> = {
    ignore: () => structuredClone(returns),
    repeat(...values) {
      const first = original.apply(this, values);
      try {
        return original.apply(this, values);
      } catch {
        return first;
      }
    },
    'ignore-subclass'(...values) {
      hideSubclass(this, prototype);
      return original.apply(this, values);
    },
  };
  prototype[method] = spoilt[how];
  return () => void (prototype[method] = original);
}

/** Leaves an object with its fields, and with no behaviour but that of its base class. */
function hideSubclass(object: object, base: Record<string, Method>): void {
  for (let layer = object; layer !== base; layer = Object.getPrototypeOf(layer)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(layer))) {
      if (typeof value !== 'function' || name === 'constructor') continue;
      Reflect.set(object, name, base[name] ?? (() => {}));
    }
  }
}
