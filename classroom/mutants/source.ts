import type { Node } from '@babel/types';
import type { Files } from '../grader/submissions/files.ts';
import { nameOf, spanOf } from '../project/syntax.ts';
import { textOf } from '../project/text.ts';

/** A file's code, whichever way its lines end. */
export function sourceOf(files: Files, file: string): string {
  return textOf(files.get(file) ?? new Uint8Array()).replaceAll(/\r\n?/g, '\n');
}

/** The class and member, or the function or constant, that a place in a file lies in. */
export function placeName(nodes: readonly Node[], offset: number): string {
  const around = nodes.filter((node) => spanOf(node)[0] <= offset && offset < spanOf(node)[1]);
  const [outer] = around.flatMap((node) => ('id' in node && nameOf(node.id)) || []);
  const [member] = around.flatMap((node) => {
    if (!node.type.startsWith('Class') || !('key' in node)) return [];
    return node.key.type === 'PrivateName' ? `#${node.key.id.name}` : (nameOf(node.key) ?? []);
  });
  return [outer, member].filter(Boolean).join('.');
}
