import { givenCode, lineage, type Lab } from '../../project/lab-value.ts';
import { classesAmong, nameOf, nodesIn, parseCode } from '../../project/syntax.ts';
import { textOf } from '../../project/text.ts';
import { SCRIPT } from '../submissions/files.ts';
import { GIVEN } from './protocol.ts';

/** Given code, with a last line that shows its classes to the guest. In a page it does nothing. */
export function withClassesNoted(source: string): string {
  const notes = exportedClassesIn(source).map(
    (name) => `${name} = globalThis.${GIVEN}?.('${name}', ${name}) ?? ${name};`,
  );
  return `${source}\n${notes.join(' ')}`;
}

/** Whether a file of a lab's given code exports this class, and speaks of this method. */
export function isGivenMethod(lab: Lab, base: string, method: string): boolean {
  return lineage(lab)
    .flatMap((each) => [...givenCode(each)])
    .flatMap(([path, bytes]) => (SCRIPT.test(path) ? textOf(bytes) : []))
    .filter((source) => exportedClassesIn(source).includes(base))
    .some((source) => nodesIn(parseCode(source)).some((node) => nameOf(node) === method));
}

/** Whether some of this code declares an interface or a type of this name. */
export function isTypeIn(files: Iterable<readonly [string, Uint8Array]>, name: string): boolean {
  return [...files]
    .flatMap(([path, bytes]) => (SCRIPT.test(path) ? nodesIn(parseCode(textOf(bytes))) : []))
    .some(
      (node) =>
        (node.type === 'TSInterfaceDeclaration' || node.type === 'TSTypeAliasDeclaration') &&
        node.id.name === name,
    );
}

function exportedClassesIn(source: string): string[] {
  const exported = (parseCode(source)?.body ?? []).flatMap((statement) =>
    'declaration' in statement ? (statement.declaration ?? []) : [],
  );
  return classesAmong(exported).flatMap(({ name, node }) =>
    node.type === 'ClassDeclaration' && !node.declare ? (name ?? []) : [],
  );
}
