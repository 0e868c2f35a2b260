// What a lab's code names, found without the compiler, which is too slow to start for each student.
import type { Class, Node } from '@babel/types';
import { host } from '#host';
import { keyOf } from '../../../uml/drawn/names.ts';
import { nameOfModule } from '../../../uml/module-name.ts';
import { givenCode, lineage, type Lab } from '../../project/lab-value.ts';
import { classesAmong, nameOf, nodesIn, parseFile } from '../../project/syntax.ts';
import { SCRIPT, type Files } from '../submissions/files.ts';

export interface CodeNames {
  /** The keys of the types that the student declares. */
  readonly own: ReadonlySet<string>;
  /** How many of those in this lab's own folder are classes. */
  readonly classCount: number;
  /** The names of the members that each of the student's classes declares, by its key. */
  readonly members: ReadonlyMap<string, readonly string[]>;
  /** The keys of the framework's types, the given ones, and any other that the code mentions. */
  readonly borrowed: ReadonlySet<string>;
  /** The text between quotes. */
  readonly strings: readonly string[];
}

/** The names in one file. */
interface Script {
  readonly path: string;
  readonly classes: readonly string[];
  readonly members: readonly (readonly [key: string, names: readonly string[]])[];
  readonly types: readonly string[];
  readonly mentioned: readonly string[];
  readonly strings: readonly string[];
}

/** The framework and the given code are the same for a whole class. */
const scripts = new WeakMap<Uint8Array, Script>();
let framework: Script[] | undefined;

export function codeNames(lab: Lab, files: Files): CodeNames {
  const theirs = scriptsIn(files);
  const own = new Set(theirs.flatMap(({ types }) => types));
  framework ??= scriptsIn(host.tool.frameworkFiles());
  const given = [...framework, ...lineage(lab).map(givenCode).flatMap(scriptsIn)];
  const others = [
    ...given.flatMap(({ types }) => types),
    ...theirs.flatMap(({ mentioned }) => mentioned),
  ];
  return {
    own,
    classCount: theirs.flatMap(({ path, classes }) =>
      path.startsWith(`${lab.id}/`) ? classes : [],
    ).length,
    members: new Map(theirs.flatMap(({ members }) => members)),
    borrowed: new Set(others.filter((key) => !own.has(key))),
    strings: theirs.flatMap(({ strings }) => strings),
  };
}

export function isCapitalised(word: string): boolean {
  return /^\p{Lu}/u.test(word);
}

function scriptsIn(files: Files): Script[] {
  return [...files]
    .filter(([path]) => SCRIPT.test(path))
    .map(([path, bytes]) => {
      const known = scripts.get(bytes);
      const script = known?.path === path ? known : read(path, bytes);
      scripts.set(bytes, script);
      return script;
    });
}

function read(path: string, bytes: Uint8Array): Script {
  const nodes = nodesIn(parseFile(path, bytes));
  // A default export with no name goes by its file's, as in the diagrams.
  const classes = classesAmong(nodes).flatMap(
    ({ name, node }) => name ?? (node.type === 'ClassDeclaration' ? nameOfModule(path) : []),
  );
  return {
    path,
    classes,
    members: classesAmong(nodes).map(({ name = nameOfModule(path), node }) => [
      keyOf(name),
      membersOf(node),
    ]),
    types: [...classes, ...nodes.flatMap(otherTypeIn)].map(keyOf),
    mentioned: [...new Set(nodes.flatMap((node) => nameOf(node) ?? []))]
      .filter(isCapitalised)
      .map(keyOf),
    strings: nodes.flatMap(textIn),
  };
}

/** With the fields that its constructor declares. */
function membersOf({ body }: Class): string[] {
  return body.body.flatMap((member) => {
    if (!('key' in member)) return [];
    const fields = ('params' in member ? member.params : []).flatMap((each) =>
      each.type === 'TSParameterProperty' ? each.parameter : [],
    );
    return [...fields, member.key].flatMap((node) => {
      if (node.type === 'PrivateName') return node.id.name;
      return nameOf(node.type === 'AssignmentPattern' ? node.left : node) ?? [];
    });
  });
}

function otherTypeIn(node: Node): string[] {
  const isType =
    node.type === 'TSInterfaceDeclaration' ||
    node.type === 'TSEnumDeclaration' ||
    node.type === 'TSTypeAliasDeclaration';
  return isType ? [node.id.name] : [];
}

function textIn(node: Node): string[] {
  if (node.type === 'StringLiteral') return [node.value];
  return node.type === 'TemplateElement' ? [node.value.raw] : [];
}
