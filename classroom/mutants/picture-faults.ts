// The plain faults of a picture. No snapshot shows them, so a rubric that passes one has a hole.
import type { Node } from '@babel/types';
import { SCRIPT, type Files } from '../grader/submissions/files.ts';
import { nameOf, nodesIn, parseCode, spanOf, type Edit } from '../project/syntax.ts';
import { mutantBy, type Mutant } from './mutant.ts';
import { placeName, sourceOf } from './source.ts';

/** A mutant for each `draw` in a file, in which that one draws nothing. */
export function drawsLeftOut(files: Files, file: string): Mutant[] {
  const code = sourceOf(files, file);
  const nodes = SCRIPT.test(file) ? nodesIn(parseCode(code, file)) : [];
  return nodes
    .flatMap((node) => bodyOfDraw(node) ?? [])
    .filter((body) => body.type !== 'BlockStatement' || body.body.length > 0)
    .map(spanOf)
    .map(([start, end]) => mutantBy([start, end, '{}'], file, code, placeName(nodes, start)));
}

/** The mutant in which every `draw` is left out, if there are several. It is listed under `entry`. */
export function nothingDrawn(files: Files, entry: string): Mutant[] {
  const draws = [...files.keys()].flatMap((file) => drawsLeftOut(files, file));
  if (draws.length < 2) return [];
  const editsIn = (file: string): Edit[] => draws.flatMap(({ edits }) => edits.get(file) ?? []);
  const edits = new Map(draws.map(({ file }) => [file, editsIn(file)]));
  return [{ file: entry, line: 1, in: '', was: 'every draw()', becomes: 'nothing drawn', edits }];
}

function bodyOfDraw(node: Node): Node | undefined {
  const name = 'key' in node ? node.key : 'id' in node ? node.id : undefined;
  if (nameOf(name) !== 'draw') return undefined;
  const drawer: unknown = 'value' in node ? node.value : 'init' in node ? node.init : node;
  const { params, body }: { params?: Node[]; body?: Node } = Object(drawer);
  return params && body;
}
