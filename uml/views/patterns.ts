import { groupBy } from '../graph.ts';
import { Hierarchy } from '../hierarchy.ts';
import {
  CREATES,
  isClass,
  isInheritance,
  type Member,
  type Model,
  type ModelType,
  type Relation,
  type Role,
} from '../model.ts';
import type { ClassView } from '../plantuml/class-diagram.ts';
import { headingFor, idsOf, partOf, type ClassDiagram } from './diagram.ts';

const CAPTIONS: Record<string, string> = {
  State: 'The context passes its work on to whichever state its machine holds.',
  Proxy: 'A client calls the proxy, and the proxy passes the call on to its subject.',
  Iterator: 'An iterator hands out items one by one, so a loop need not know how they are stored.',
};

/** A small diagram for each pattern that the project takes part in, and for State one per machine. */
export function patternDiagrams(model: Model): ClassDiagram[] {
  const { machines } = model;
  const diagram = (pattern: string, view: ClassView): ClassDiagram => ({
    name: `${pattern.toLowerCase()}-pattern`,
    title: `${pattern} pattern`,
    caption: `${Object.hasOwn(CAPTIONS, pattern) ? `${CAPTIONS[pattern]} ` : ''}Only the members that take part are listed.`,
    view: trimmed(view, pattern),
    showsMembers: true,
  });
  const others = [
    ...new Set(model.types.flatMap(({ roles }) => roles.map(({ pattern }) => pattern))),
  ]
    .filter((pattern) => !Object.hasOwn(CAPTIONS, pattern))
    .map((pattern) => diagram(pattern, taggedView(model, pattern)));
  return [
    ...machines.map((machine) => {
      const states = machine.states.flatMap(({ types }) => types);
      const plain = diagram('State', stateView(model, states));
      return { ...plain, ...headingFor(machine, machines, plain.name, plain.title) };
    }),
    // A base class that nothing extends is no pattern yet.
    ...[diagram('Proxy', proxyView(model)), diagram('Iterator', iteratorView(model))].filter(
      ({ view }) => view.relations.some(({ kind }) => kind === 'extends'),
    ),
    ...others.filter(({ view }) => view.relations.some(isInheritance)),
  ];
}

function stateView(model: Model, states: readonly string[]): ClassView {
  const ancestors = new Hierarchy(model.relations).withAncestors(states);
  const family = new Set(
    [...withRole(model, 'State', 'ConcreteState')].filter((id) => ancestors.has(id)),
  );
  const machines = withRole(model, 'Machine');
  const contexts = [...withRole(model, 'Context')].filter((id) =>
    model.relations.some(({ from, to }) => from === id && family.has(to)),
  );
  return partOf(model, new Set([...contexts, ...machines, ...family]), (link) => {
    if (link.kind !== 'association') return isInheritance(link);
    return machines.has(link.from) || (machines.has(link.to) && contexts.includes(link.from));
  });
}

function proxyView(model: Model): ClassView {
  const proxies = withRole(model, 'Proxy');
  const participants = withRole(model, 'Proxy', 'Subject', 'RealSubject');
  const offered = withRole(model, 'Proxy', 'Subject');
  return around(model, participants, ({ kind, from, to }) => {
    return (
      kind === 'association' && (offered.has(to) || (proxies.has(from) && participants.has(to)))
    );
  });
}

function iteratorView(model: Model): ClassView {
  const iterators = withRole(model, 'Iterator', 'ConcreteIterator');
  const classes = idsOf(model.types.filter(isClass));
  return around(model, iterators, ({ kind, from, to, label }) => {
    if (iterators.has(to)) return kind === 'association' || label === CREATES;
    return kind === 'association' && iterators.has(from) && classes.has(to);
  });
}

/** A pattern that only its tags tell of: those who take part, and whoever holds one of them. */
function taggedView(model: Model, pattern: string): ClassView {
  const participants = idsOf(
    model.types.filter(({ roles }) => roles.some((role) => role.pattern === pattern)),
  );
  return around(
    model,
    participants,
    ({ kind, to }) => kind === 'association' && participants.has(to),
  );
}

/** Some types with their inheritance, and the arrows and neighbours that `isMain` picks. */
function around(
  model: Model,
  participants: ReadonlySet<string>,
  isMain: (link: Relation) => boolean,
): ClassView {
  const neighbours = model.relations.filter(isMain).flatMap(({ from, to }) => [from, to]);
  return partOf(
    model,
    new Set([...participants, ...neighbours]),
    (link) => isMain(link) || (isInheritance(link) && participants.has(link.from)),
  );
}

function withRole({ types }: Model, ...names: readonly string[]): Set<string> {
  const isOurs = ({ pattern, name }: Role): boolean =>
    Object.hasOwn(CAPTIONS, pattern) && names.includes(name);
  return idsOf(types.filter(({ roles }) => roles.some(isOurs)));
}

/** Leaves the methods that the pattern's types share, each by the names of its parameters alone. */
function trimmed({ types, relations }: ClassView, pattern: string): ClassView {
  const rolesOf = ({ roles }: ModelType): ModelType['roles'] =>
    roles.filter((role) => role.pattern === pattern);
  const participants = types.filter((type) => rolesOf(type).length > 0);
  const namesakes = groupBy(
    participants.flatMap(({ members }) => members),
    ({ name }) => name,
  );
  const takesPart = (type: ModelType, member: Member): boolean => {
    if (member.kind === 'field' || member.kind === 'constructor') return false;
    if (member.visibility === 'private' || !participants.includes(type)) return false;
    const isShared = (namesakes.get(member.name)?.length ?? 0) > 1;
    const handsOut =
      rolesOf(type)[0]?.name === 'Aggregate' &&
      participants.some(({ name }) => member.type?.startsWith(name));
    return (
      isShared ||
      handsOut ||
      type.library === 'framework' ||
      (type.library === 'given' && !Object.hasOwn(CAPTIONS, pattern))
    );
  };
  return {
    relations,
    types: types.map((type) => ({
      ...type,
      roles: rolesOf(type),
      members: type.members
        .filter((member) => takesPart(type, member))
        .map((member) => ({
          ...member,
          parameters: member.parameters?.map((parameter) =>
            parameter.replace(/^_?([\w.?]+): .*/, '$1'),
          ),
          type: undefined,
        })),
    })),
  };
}
