export type Method = (this: object, ...values: unknown[]) => unknown;

/** Replaces a method or getter that a prototype has of its own. It returns a function that puts it back. */
export function patchMethod(
  prototype: object,
  name: string,
  wrap: (original: Method) => Method,
): () => void {
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
  const slot = 'get' in descriptor ? 'get' : 'value';
  const original: unknown = descriptor[slot];
  if (typeof original !== 'function') return () => {};
  Object.defineProperty(prototype, name, { ...descriptor, [slot]: wrap(original as Method) });
  return () => void Object.defineProperty(prototype, name, descriptor);
}
