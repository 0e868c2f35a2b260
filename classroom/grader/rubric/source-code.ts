// Questions about how a student's code is written. A parser answers them, so they are quick.
import { AssertionError } from 'chai';
import type { Node } from '@babel/types';
import { classesAmong, nameOf, nodesIn, parseCode } from '../../project/syntax.ts';
import { textOf } from '../../project/text.ts';
import { SCRIPT } from '../submissions/files.ts';
import { oncePerSolution } from './once.ts';
import { currentTrial } from './trial.ts';

const TEST = /\.(test|spec)\.\w+$/;

/** The file that each node is in. */
const paths = new WeakMap<Node, string>();

/** Some of the student's code. Each question gives the places that it finds, like 'src/pond.ts:12'. */
export class Code {
  constructor(protected readonly nodes: readonly Node[]) {}

  classes(): ClassCode[] {
    return classesAmong(this.nodes).map(({ name = '', node }) => new ClassCode(name, node));
  }

  /** It fails the test if there is no such class. */
  classNamed(name: string): ClassCode {
    const found = this.classes().find((each) => each.name === name);
    if (!found) throw new AssertionError(`Write a class ${name}, with just that name, in src/.`);
    return found;
  }

  /** The classes that extend or implement a type, at any remove. */
  extending(name: string): ClassCode[] {
    return this.classes().filter((each) => each.isA(name));
  }

  /** The methods with this name, of whichever class. */
  methods(name: string): Code {
    return new Code(this.nodes.filter((node) => methodName(node) === name).flatMap(nodesIn));
  }

  /** All of it but these parts. */
  outside(...parts: readonly Code[]): Code {
    const inside = new Set(parts.flatMap(({ nodes }) => nodes));
    return new Code(this.nodes.filter((node) => !inside.has(node)));
  }

  /** Where a variable, member or type has one of these names. Comments and strings don't count. */
  mentions(...names: readonly string[]): string[] {
    const keyword = (node: Node): string => (node.type === 'TSUndefinedKeyword' ? 'undefined' : '');
    return this.placesOf((node) => names.includes(nameOf(node) ?? keyword(node)));
  }

  /** Where `new` makes one of these classes. */
  creates(...names: readonly string[]): string[] {
    return this.placesOf(
      (node) => node.type === 'NewExpression' && names.includes(nameOf(node.callee) ?? ''),
    );
  }

  /** Where one of these fields is given a value, by `=`, `+=`, `++` or the like. */
  changes(...fields: readonly string[]): string[] {
    const isField = (node: Node): boolean =>
      node.type === 'MemberExpression' && fields.includes(keyName(node.property));
    return this.placesOf(
      (node) =>
        (node.type === 'AssignmentExpression' && isField(node.left)) ||
        (node.type === 'UpdateExpression' && isField(node.argument)),
    );
  }

  /** Where it asks what a thing is: by `instanceof`, or by comparing with one of these strings. */
  asksForKind(...kinds: readonly string[]): string[] {
    const isKind = (node?: Node | null): boolean =>
      node?.type === 'StringLiteral' && kinds.includes(node.value);
    return this.placesOf((node) => {
      if (node.type === 'SwitchCase') return isKind(node.test);
      if (node.type === 'MemberExpression') {
        return node.object.type === 'ArrayExpression' && node.object.elements.some(isKind);
      }
      if (node.type !== 'BinaryExpression') return false;
      const isComparison = /^[!=]==?$/.test(node.operator);
      return (
        node.operator === 'instanceof' || (isComparison && [node.left, node.right].some(isKind))
      );
    });
  }

  private placesOf(isFound: (node: Node) => boolean): string[] {
    const found = this.nodes.filter(isFound);
    return [...new Set(found.map((node) => `${paths.get(node)}:${node.loc?.start.line}`))];
  }
}

export interface Field {
  readonly name: string;
  /** By `private` or by `#`. */
  readonly isPrivate: boolean;
  /** Its declaration, with its type and its first value. */
  readonly code: Code;
}

export class ClassCode extends Code {
  constructor(
    readonly name: string,
    private readonly node: Node,
  ) {
    super(nodesIn(node));
  }

  /** With those that the constructor's parameters declare. */
  get fields(): Field[] {
    return this.nodes.flatMap((node) => {
      const name = fieldName(node);
      const isPrivate =
        node.type === 'ClassPrivateProperty' ||
        ('accessibility' in node && node.accessibility === 'private');
      return name === undefined ? [] : { name, isPrivate, code: new Code(nodesIn(node)) };
    });
  }

  /** Whether it has a method or a getter of this name that it doesn't merely inherit. */
  defines(method: string): boolean {
    return this.nodes.some((node) => methodName(node) === method);
  }

  /** Whether it has a method or a field of this name, itself or from another class of the student's. */
  has(member: string): boolean {
    const family = [
      this,
      ...sourceCode()
        .classes()
        .filter(({ name }) => this.isA(name)),
    ];
    return family.some(
      (each) => each.defines(member) || each.fields.some(({ name }) => name === member),
    );
  }

  /** Whether it says `extends` or `implements` of a type, itself or through the student's other types. */
  isA(type: string): boolean {
    const supertypes = new Set(supertypesOf(this.node));
    for (const name of supertypes) {
      const declared = allNodes().filter((node) => 'id' in node && nameOf(node.id) === name);
      for (const next of declared.flatMap(supertypesOf)) supertypes.add(next);
    }
    return supertypes.has(type);
  }
}

/** All the code in the student's src/, apart from tests. */
export function sourceCode(): Code {
  return new Code(allNodes());
}

/** Fails with this advice, and the places, unless there are none. */
export function expectNowhere(places: readonly string[], advice: string): void {
  if (places.length > 0) throw new AssertionError(`${advice} See ${places.join(', ')}.`);
}

const allNodes = oncePerSolution((): Node[] => {
  const { lab, files } = currentTrial().connection.bundle;
  return [...files].flatMap(([path, bytes]) => {
    if (!path.startsWith(`${lab.id}/src/`) || !SCRIPT.test(path) || TEST.test(path)) return [];
    const statements = parseCode(textOf(bytes), path)?.body ?? [];
    const nodes = statements.filter(({ type }) => type !== 'ImportDeclaration').flatMap(nodesIn);
    for (const node of nodes) paths.set(node, path.slice(lab.id.length + 1));
    return nodes;
  });
});

function supertypesOf(node: Node): string[] {
  const named = (types?: readonly Node[] | null): string[] =>
    (types ?? []).flatMap(
      (type) => ('expression' in type && nameOf(Object(type.expression))) || [],
    );
  if (node.type === 'TSInterfaceDeclaration') return named(node.extends);
  if (node.type !== 'ClassDeclaration' && node.type !== 'ClassExpression') return [];
  return [nameOf(node.superClass) ?? [], named(node.implements)].flat();
}

function methodName(node: Node): string | undefined {
  const isMethod =
    node.type === 'ClassMethod' ||
    (node.type === 'ClassProperty' && node.value?.type === 'ArrowFunctionExpression');
  return isMethod ? keyName(node.key) : undefined;
}

function fieldName(node: Node): string | undefined {
  if (node.type === 'ClassProperty' || node.type === 'ClassPrivateProperty') {
    return methodName(node) === undefined ? keyName(node.key) : undefined;
  }
  if (node.type !== 'TSParameterProperty') return undefined;
  return nameOf(node.parameter.type === 'AssignmentPattern' ? node.parameter.left : node.parameter);
}

function keyName(key: Node): string {
  return nameOf(key.type === 'PrivateName' ? key.id : key) ?? '';
}
