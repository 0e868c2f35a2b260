import * as ts from 'typescript/ast';
import { addTo } from '../graph.ts';
import { Hierarchy } from '../hierarchy.ts';
import { CREATES, SUBJECT, type Pattern, type Relation, type Role } from '../model.ts';
import type { Catalogue, Entry } from './catalogue.ts';
import { baseIds } from './pattern-bases.ts';
import { hasModifier } from './syntax.ts';

export interface Casting {
  readonly roles: ReadonlyMap<string, readonly Role[]>;
  /** From each proxy to its subject, whose field lies out of sight in the base class. */
  readonly subjects: readonly Relation[];
}

/** Says which part each type plays in the State, Proxy and Iterator patterns. */
export function readRoles(
  catalogue: Catalogue,
  entries: readonly Entry[],
  relations: readonly Relation[],
): Casting {
  const { checker } = catalogue;
  const hierarchy = new Hierarchy(relations);
  const roles = new Map<string, Role[]>();
  const subjects: Relation[] = [];

  const cast = (id: string, pattern: Pattern, name: string): void => {
    const isCast = roles.get(id)?.some((role) => role.pattern === pattern);
    if (!isCast) addTo(roles, id, { pattern, name });
  };
  const family = (ids: readonly string[]): Entry[] => {
    const members = hierarchy.withDescendants(ids);
    return entries.filter(({ id }) => members.has(id));
  };
  const holders = (ids: readonly string[]): string[] =>
    relations
      .filter(({ kind, to }) => kind === 'association' && ids.includes(to))
      .map(({ from }) => from);

  for (const state of family(baseIds(entries, 'State'))) {
    cast(state.id, 'State', isConcrete(state) ? 'ConcreteState' : 'State');
  }
  const machines = family(baseIds(entries, 'StateMachine')).map(({ id }) => id);
  for (const id of machines) cast(id, 'State', 'Machine');
  for (const id of holders(machines)) cast(id, 'State', 'Context');

  const proxyBases = baseIds(entries, 'BaseProxy');
  const proxies = family(proxyBases);
  for (const { id } of proxies) cast(id, 'Proxy', 'Proxy');
  for (const { from } of relations.filter(
    (r) => r.kind === 'extends' && proxyBases.includes(r.to),
  )) {
    const subject = subjectOf(proxies.find(({ id }) => id === from));
    if (!subject) continue;
    subjects.push({
      kind: 'association',
      from,
      to: subject.id,
      label: SUBJECT,
      multiplicity: '0..1',
    });
    const offered = hierarchy.withAncestors([from]);
    for (const id of hierarchy.withAncestors([subject.id])) {
      if (offered.has(id)) cast(id, 'Proxy', 'Subject');
    }
    for (const real of isConcrete(subject) ? [subject] : family([subject.id])) {
      cast(real.id, 'Proxy', isConcrete(real) ? 'RealSubject' : 'Subject');
    }
  }

  const iterators = family(baseIds(entries, 'BaseIterator'));
  for (const iterator of iterators) {
    cast(iterator.id, 'Iterator', isConcrete(iterator) ? 'ConcreteIterator' : 'Iterator');
  }
  for (const { from, to, label } of relations) {
    if (label !== CREATES || !iterators.some(({ id }) => id === to)) continue;
    if (holders([from]).includes(to) || handsOut(from, to)) cast(from, 'Iterator', 'Aggregate');
  }
  return { roles, subjects };

  function subjectOf(proxy: Entry | undefined): Entry | undefined {
    const [base] = (proxy && checker.getTypeAtLocation(proxy.parts[0]).getBaseTypes()) ?? [];
    const [subject] = base?.isTypeReference() ? checker.getTypeArguments(base) : [];
    return subject && catalogue.ofType(subject);
  }

  /** Does a method of this class end in `return new ThatIterator(...)`? */
  function handsOut(maker: string, iterator: string): boolean {
    return entries
      .filter(({ id }) => id === maker)
      .flatMap(({ members }) => members)
      .flatMap((node) => (ts.isFunctionLikeDeclaration(node) && node.body ? [node.body] : []))
      .flatMap((body) => (ts.isBlock(body) ? body.statements.filter(ts.isReturnStatement) : []))
      .some(({ expression }) => {
        return (
          expression && catalogue.ofType(checker.getTypeAtLocation(expression))?.id === iterator
        );
      });
  }
}

export function isConcrete({ parts }: Entry): boolean {
  return parts.some(
    (part) => ts.isClassLikeDeclaration(part) && !hasModifier(part, ts.ModifierFlags.Abstract),
  );
}
