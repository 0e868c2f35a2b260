import { groupBy } from '../graph.ts';
import {
  CREATES,
  isClass,
  PATTERNS,
  type Member,
  type Model,
  type ModelType,
  type Pattern,
  type Relation,
} from '../model.ts';
import type { ClassView } from '../plantuml/class-diagram.ts';
import { idsOf, partOf, type ClassDiagram } from './diagram.ts';

const CAPTIONS: Record<Pattern, string> = {
  State: 'The context passes its work on to whichever state its machine holds.',
  Proxy: 'A client calls the proxy, and the proxy passes the call on to its subject.',
  Iterator: 'An iterator hands out items one by one, so a loop need not know how they are stored.',
};

/** A small diagram for each pattern that the project takes part in. */
export function patternDiagrams(model: Model): ClassDiagram[] {
  return PATTERNS.flatMap((pattern) => {
    const cast = model.types.filter(({ roles }) => roles.some((role) => role.pattern === pattern));
    const ids = idsOf(cast);
    // A base class that nothing extends is no pattern yet.
    if (!model.relations.some(({ kind, to }) => kind === 'extends' && ids.has(to))) return [];
    return {
      name: `${pattern.toLowerCase()}-pattern`,
      title: `${pattern} pattern`,
      caption: `${CAPTIONS[pattern]} Only the members that take part are listed.`,
      view: viewOf(model, pattern, ids),
      showsMembers: true,
    };
  });
}

function viewOf(model: Model, pattern: Pattern, cast: ReadonlySet<string>): ClassView {
  const playing = (name: string): Set<string> =>
    idsOf(model.types.filter(({ roles }) => roles.some((role) => role.name === name)));
  const [proxies, iterators, states] = [
    playing('Proxy'),
    playing('ConcreteIterator'),
    playing('ConcreteState'),
  ];
  const classes = idsOf(model.types.filter(isClass));

  /** The arrows that bring in the types around the pattern: its clients, and what is walked. */
  const isLead = ({ kind, from, to, label }: Relation): boolean => {
    if (pattern === 'Proxy') return kind === 'association' && proxies.has(to);
    if (pattern === 'State') return false;
    if (iterators.has(to)) return kind === 'association' || label === CREATES;
    return kind === 'association' && iterators.has(from) && classes.has(to);
  };
  const leads = model.relations.filter(isLead);
  const { types, relations } = partOf(
    model,
    new Set([...cast, ...leads.flatMap(({ from, to }) => [from, to])]),
    (link) => {
      if (isLead(link)) return true;
      // Which state leads to which is for the state diagram to show.
      if (link.kind === 'association' && pattern === 'State' && states.has(link.from)) return false;
      return link.kind !== 'dependency' && cast.has(link.from) && cast.has(link.to);
    },
  );

  const namesakes = groupBy(
    types.filter(({ id }) => cast.has(id)).flatMap(({ members }) => members),
    ({ name }) => name,
  );
  const mentioned = types.filter(({ id }) => iterators.has(id)).map(({ name }) => name);
  const takesPart = (
    type: ModelType,
    { kind, name, visibility, type: result }: Member,
  ): boolean => {
    if (relations.some(({ from, label }) => from === type.id && label === name.replace('?', '')))
      return true;
    if (visibility === 'private' || kind === 'constructor' || !cast.has(type.id)) return false;
    const isShared = (namesakes.get(name)?.length ?? 0) > 1;
    return isShared || type.library === 'framework' || mentioned.includes(result ?? '');
  };
  return {
    relations,
    types: types.map((type) => ({
      ...type,
      roles: type.roles.filter((role) => role.pattern === pattern),
      members: type.members.filter((member) => takesPart(type, member)),
    })),
  };
}
