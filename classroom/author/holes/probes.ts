// A mutant can only matter to what runs its code. So the reference is run once with probes in it.
import type { Node } from '@babel/types';
import type { Connection } from '../../grader/sandbox/connection.ts';
import { PROBES, TOOLS, type Reached } from '../../grader/sandbox/protocol.ts';
import { SCRIPT, type Files } from '../../grader/submissions/files.ts';
import { mutated, type Mutant } from '../../mutants/mutant.ts';
import { sourceOf } from '../../mutants/source.ts';
import { nodesIn, parseCode, spanOf, type Edit } from '../../project/syntax.ts';

/** A stretch of code that can't run before its probe has. */
interface Probe {
  readonly file: string;
  readonly span: readonly [start: number, end: number];
}

export class Probes {
  /** The solution, with the probes in it. They use no steps of a test's budget. */
  readonly files: Files;
  private readonly probes: Probe[] = [];

  constructor(files: Files, probed: readonly string[]) {
    const scripts = probed.filter((file) => SCRIPT.test(file));
    const editsOf = (file: string): Edit[] =>
      nodesIn(parseCode(sourceOf(files, file), file)).flatMap((node) => this.editsIn(node, file));
    this.files = mutated(files, { edits: new Map(scripts.map((file) => [file, editsOf(file)])) });
  }

  /** The number of the innermost probe around a change. A file's top level has none. */
  around({ file, edits }: Mutant): number | undefined {
    const [start = 0, end = 0] = edits.get(file)?.[0] ?? [];
    const [inner] = this.probes
      .filter((probe) => probe.file === file && probe.span[0] <= start && end <= probe.span[1])
      .toSorted((a, b) => b.span[0] - a.span[0]);
    return inner && this.probes.indexOf(inner);
  }

  private editsIn(node: Node, file: string): Edit[] {
    const probe = (part: Node): string =>
      `${PROBES}.now[${this.probes.push({ file, span: spanOf(part) }) - 1}] = 1`;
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
