import type { Method } from '../../headless/patch-method.ts';
import type { PatternPart } from '../protocol.ts';
import { patchBase } from './base-classes.ts';

/** Spoils one method of a base class. It returns a function that puts the method back. */
export function switchOff(part: PatternPart): () => void {
  const { how = 'ignore', returns } = part;
  return patchBase(part, (original, base) => {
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
        hideSubclass(this, base);
        return original.apply(this, values);
      },
    };
    return spoilt[how];
  });
}

/** Leaves an object with its fields, and with no behaviour but that of its base class. */
function hideSubclass(object: object, base: object): void {
  for (let layer = object; layer !== base; layer = Object.getPrototypeOf(layer)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(layer))) {
      if (typeof value !== 'function' || name === 'constructor') continue;
      Reflect.set(object, name, Reflect.get(base, name) ?? (() => {}));
    }
  }
}
