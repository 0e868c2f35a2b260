// The base classes that a rubric can watch and switch off: the framework's, and those of a lab's given/.
import * as framework from '#framework';
import { patchMethod, type Method } from '../../headless/patch-method.ts';
import type { PatternPart } from '../protocol.ts';

type Class = abstract new (...values: unknown[]) => object;
/** It is given the method, and the prototype of the base class. */
type Wrap = (original: Method, base: object) => Method;

interface Patch extends PatternPart {
  readonly wrap: Wrap;
  readonly undos: (() => void)[];
}

/** The prototypes of each copy of a given class that has been loaded, and of its subclasses. */
const layers = new Map<object, { name: string; base: object }[]>();
const patches = new Set<Patch>();

/** Each exported class of given/ passes through here as it loads, and is replaced by the result. */
export function noteGiven(name: string, type: Class): Class {
  const base: object = type.prototype;
  function note(prototype: object | null): void {
    const families = (prototype && layers.get(prototype)) ?? [];
    if (!prototype || families.some((family) => family.base === base)) return;
    layers.set(prototype, [...families, { name, base }]);
    for (const patch of patches) apply(patch, prototype, { name, base });
    if (prototype !== base) note(Object.getPrototypeOf(prototype));
  }
  note(base);
  // An abstract method lies only in subclasses, which show themselves when they are constructed.
  const noting: Class = new Proxy(type, {
    construct(target, values, subclass) {
      note(subclass.prototype);
      return Reflect.construct(target, values, real(subclass));
    },
    set: (target, key, value, receiver) => Reflect.set(target, key, value, real(receiver)),
  });
  // A proxy has no `static #field`, so static members must get the class itself as `this`.
  const real = <Self>(self: Self): Self | Class => (self === noting ? type : self);
  for (const [key, { enumerable }] of Object.entries(Object.getOwnPropertyDescriptors(type))) {
    if (enumerable) continue;
    patchMethod(type, key, (original) => {
      return function (...values) {
        return original.apply(real(this), values);
      };
    });
  }
  Object.defineProperty(base, 'constructor', { value: noting });
  return noting;
}

/** Wraps a method, now and in whatever loads later. It returns a function that undoes that. */
export function patchBase(part: PatternPart, wrap: Wrap): () => void {
  const patch = { ...part, wrap, undos: [] };
  const base: object | undefined = Reflect.get(framework, part.base)?.prototype;
  if (base) apply(patch, base, { name: part.base, base });
  for (const [prototype, families] of layers) {
    for (const family of families) apply(patch, prototype, family);
  }
  patches.add(patch);
  return () => {
    patches.delete(patch);
    (patch as Patch).undos.toReversed().forEach((undo) => undo());
  };
}

function apply(
  patch: Patch,
  prototype: object,
  { name, base }: { name: string; base: object },
): void {
  if (name !== patch.base) return;
  patch.undos.push(patchMethod(prototype, patch.method, (original) => patch.wrap(original, base)));
}
