// A mutant can only matter to what runs its code. So the reference is run once with probes in it.
import type { Node } from '@babel/types';
import type { Connection } from '../../grader/sandbox/connection.ts';
import { PROBES, TOOLS, type Reached } from '../../grader/sandbox/protocol.ts';
import { SCRIPT, type Files } from '../../grader/submissions/files.ts';
import { mutated, type Mutant } from '../../mutants/mutant.ts';
import { sourceOf } from '../../mutants/source.ts';
import { nodesIn, parseCode, spanOf, type Edit } from '../../project/syntax.ts';
import { holds, usesOfConstantAt, type Place, type Trees } from './constants.ts';

export class Probes {
  /** The solution, with the probes in it. They use no steps of a test's budget. */
  readonly files: Files;
  /** By each probe's number, the code that can't run before it has. */
  private readonly places: Place[] = [];
  private readonly trees: Trees;

  constructor(files: Files, probed: readonly string[]) {
    const scripts = probed.filter((file) => SCRIPT.test(file));
    this.trees = new Map(
      scripts.map((file) => [file, nodesIn(parseCode(sourceOf(files, file), file))]),
    );
    const edits = [...this.trees].map(
      ([file, nodes]) => [file, nodes.flatMap((node) => this.editsIn(node, file))] as const,
    );
    this.files = mutated(files, { edits: new Map(edits) });
  }

  /** The probes of which one must run before a change can matter, unless it may matter anywhere. */
  before({ file, edits }: Mutant): number[] | undefined {
    const [start = 0, end = 0] = edits.get(file)?.[0] ?? [];
    const probes: number[] = [];
    const waiting: Place[] = [{ file, span: [start, end] }];
    for (const place of waiting) {
      const [inner] = this.places
        .filter((outer) => holds(outer, place))
        .toSorted((a, b) => b.span[0] - a.span[0]);
      const uses = inner ? [] : usesOfConstantAt(place, this.trees);
      if (!uses) return undefined;
      if (inner) probes.push(this.places.indexOf(inner));
      waiting.push(...uses.filter((use) => !waiting.some((other) => holds(use, other))));
    }
    return probes;
  }

  private editsIn(node: Node, file: string): Edit[] {
    const probe = (part: Node): string =>
      `${PROBES}.now[${this.places.push({ file, span: spanOf(part) }) - 1}] = 1`;
    const insert = (at: number, text: string): Edit => [at, at, text];
    if (node.type === 'BlockStatement') {
      // A function that is declared late can be called early.
      const later = node.body.slice(1).filter(({ type }) => type !== 'FunctionDeclaration');
      return [
        insert(spanOf(node)[0] + 1, `${probe(node)};`),
        ...later.map((statement) => insert(spanOf(statement)[0], `;${probe(statement)};`)),
      ];
    }
    const isArrow = node.type === 'ArrowFunctionExpression';
    const value = isArrow ? node.body : node.type === 'ClassProperty' ? node.value : undefined;
    if (!value || value.type === 'BlockStatement') return [];
    const [start, end] = spanOf(value);
    return [insert(start, `(${probe(value)}, `), insert(end, ')')];
  }
}

/** The probes that have run since this connection was made. */
export function reachedIn(connection: Connection): Reached {
  return connection.copy(TOOLS, 'reached') as Reached;
}
