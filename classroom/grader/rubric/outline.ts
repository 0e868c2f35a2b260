import type * as z from 'zod/mini';
import type { Outline } from '../sandbox/protocol.ts';

const PRIMITIVES = ['string', 'number', 'boolean', 'enum', 'literal', 'null', 'undefined'];
const outlines = new WeakMap<object, Outline>();

/** The fields that a schema asks for, so that the guest need read nothing else. */
export function outlineOf(schema: z.core.$ZodType): Outline {
  const outline = outlines.get(schema) ?? trace(Reflect.get(schema, 'def'));
  outlines.set(schema, outline);
  return outline;
}

function trace(def: z.core.$ZodTypes['_zod']['def']): Outline {
  if ('innerType' in def) return outlineOf(def.innerType);
  switch (def.type) {
    case 'object': {
      const members: [string, z.core.$ZodType][] = Object.entries(def.shape);
      return {
        fields: members.map(([name, member]) => [name, outlineOf(member)]),
        others: def.catchall && outlineOf(def.catchall),
      };
    }
    case 'record':
      return { others: outlineOf(def.valueType) };
    case 'array':
      return { items: outlineOf(def.element) };
    case 'tuple':
      return { items: merged([...def.items, def.rest].map((item) => item && outlineOf(item))) };
    case 'union':
      return merged(def.options.map(outlineOf)) ?? {};
    default:
      return PRIMITIVES.includes(def.type) ? {} : { whole: true };
  }
}

/** One outline that has all that any of these has. */
function merged(choices: readonly (Outline | null | undefined)[]): Outline | undefined {
  const all = choices.flatMap((choice) => choice ?? []);
  if (all.length <= 1) return all[0];
  if (all.some(({ whole }) => whole)) return { whole: true };
  const fields = all.flatMap((outline) => outline.fields ?? []);
  return {
    items: merged(all.map(({ items }) => items)),
    others: merged(all.map(({ others }) => others)),
    fields: [...new Set(fields.map(([name]) => name))].map((name) => [
      name,
      merged(fields.map(([other, outline]) => (other === name ? outline : undefined))) ?? {},
    ]),
  };
}
