import * as ts from 'typescript/ast';
import type { Program } from 'typescript/sync';
import { groupBy } from '../graph.ts';
import { Hierarchy } from '../hierarchy.ts';
import type { Model, ModelType, Role } from '../model.ts';
import type { Project } from '../project.ts';
import { PatternRoles } from './pattern-roles.ts';
import { Catalogue, isConcrete, type Entry } from './catalogue.ts';
import { Inheritance } from './inheritance.ts';
import { MachineReader } from './machine-reader.ts';
import { readMembers } from './members.ts';
import { sourceError, withProgram } from './program.ts';
import { RelationReader } from './relation-reader.ts';
import { lineAt, textOf } from './syntax.ts';

/** Reads a project's types, and those of its libraries that they use. Errors don't stop it. */
export function readModel(project: Project): Model {
  return withProgram(project, (program, api) => {
    const catalogue = new Catalogue(api, program, project);
    const reader = new RelationReader(catalogue);
    const declared = catalogue.entries.flatMap((entry) => reader.read(entry));
    const hierarchy = new Hierarchy(declared);
    const inheritance = new Inheritance(catalogue, hierarchy);
    const machines = new MachineReader(catalogue, inheritance).read();
    const { roles, subjects } = new PatternRoles(catalogue, inheritance, declared);
    const relations = [
      ...declared.filter(
        ({ kind, from, to }) =>
          kind !== 'dependency' || !subjects.some((link) => link.from === from && link.to === to),
      ),
      ...subjects,
    ];

    const own = new Set(catalogue.entries.filter((e) => !e.library).map(({ id }) => id));
    const shown = hierarchy.withAncestors([
      ...own,
      ...relations.filter(({ from }) => own.has(from)).map(({ to }) => to),
      ...machines.flatMap(({ states }) => states.flatMap(({ types }) => types)),
      ...[...roles]
        .filter(([, parts]) => machines.length > 0 && parts.some(drivesStates))
        .map(([id]) => id),
    ]);
    return {
      types: catalogue.entries
        .filter(({ id }) => shown.has(id))
        .map((entry) => ({
          ...readType(entry, catalogue, roles.get(entry.id) ?? []),
          ...(!entry.library &&
            reader.otherSupertypes.has(entry) && {
              otherSupertypes: reader.otherSupertypes.get(entry),
            }),
        })),
      relations: relations.filter(({ from, to }) => shown.has(from) && shown.has(to)),
      machines,
      skipped: [
        ...syntaxErrors(program, catalogue),
        ...skippedNames(reader.unknown, "can't be found", catalogue),
        ...skippedNames(reader.outside, 'is declared in a file that was not read', catalogue),
        ...catalogue.nameless.map(
          (node) => `${catalogue.whereIs(node)}: skipped a class that has no name`,
        ),
      ],
    };
  });
}

function drivesStates({ name }: Role): boolean {
  return name === 'Machine' || name === 'Context';
}

function readType(entry: Entry, catalogue: Catalogue, roles: readonly Role[]): ModelType {
  const { id, name, library, file, parts } = entry;
  const node = parts.find(ts.isClassLikeDeclaration) ?? parts[0];
  const generics = ts.isEnumDeclaration(node) ? [] : (node.typeParameters ?? []);
  return {
    id,
    name,
    ...(library && { library }),
    file,
    kind: kindOf(entry),
    typeParameters: generics.map((parameter) => parameter.name.text),
    members: readMembers(entry, catalogue),
    firstLine: lineAt(parts[0]),
    lastLine: lineAt(parts[0], parts[0].end),
    roles,
  };
}

function kindOf(entry: Entry): ModelType['kind'] {
  const { parts } = entry;
  if (parts.some(ts.isClassLikeDeclaration)) return isConcrete(entry) ? 'class' : 'abstract class';
  if (ts.isInterfaceDeclaration(parts[0])) return 'interface';
  return ts.isEnumDeclaration(parts[0]) ? 'enum' : 'type';
}

/** One syntax error tends to cause more, so a file's first is the one to report. */
function syntaxErrors(program: Program, catalogue: Catalogue): string[] {
  const own = [...catalogue.files].filter(([, { library }]) => !library);
  const diagnostics = program.getSyntacticDiagnostics(own.map(([{ fileName }]) => fileName));
  const byFile = groupBy(diagnostics, ({ fileName }) => fileName);
  return own.flatMap(([{ fileName }, { file }]) => {
    const [first] = byFile.get(fileName)?.map(sourceError) ?? [];
    return first ? `${file}:${first.line}: skipped what has a syntax error: ${first.message}` : [];
  });
}

function skippedNames(all: readonly ts.Node[], why: string, catalogue: Catalogue): string[] {
  const own = all.filter((name) => !catalogue.files.get(name.getSourceFile())?.library);
  return [...groupBy(own, (name) => name.getSourceFile()).values()].map((nodes) => {
    const names = [...new Set(nodes.map(textOf))].join(', ');
    return `${catalogue.whereIs(nodes[0])}: skipped the arrows to what ${why}: ${names}`;
  });
}
