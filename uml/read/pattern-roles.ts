import * as ts from 'typescript/ast';
import { addTo } from '../graph.ts';
import { CREATES, SUBJECT, type Relation, type Role } from '../model.ts';
import { isConcrete, type Catalogue, type Entry } from './catalogue.ts';
import type { Inheritance } from './inheritance.ts';

/** In a type's comment: its pattern, its role, and perhaps another for its concrete subclasses. */
const TAG = /@pattern +([a-z][\w ]*?) *: *([a-z]\w*)(?: *, *([a-z]\w*))?/gi;

/** Says which part each type plays in a pattern: by its base's tag, or by how it uses one of our three. */
export class PatternRoles {
  readonly roles = new Map<string, Role[]>();
  /** From each proxy to its subject, whose field lies out of sight in the base class. */
  readonly subjects: Relation[] = [];

  constructor(
    private readonly catalogue: Catalogue,
    private readonly inheritance: Inheritance,
    private readonly relations: readonly Relation[],
  ) {
    this.findTagged();
    this.findStates();
    this.findProxies();
    this.findIterators();
  }

  private findTagged(): void {
    const tags = this.catalogue.entries.flatMap((base) => {
      const [node] = base.parts;
      const comment = node.getSourceFile().text.slice(node.pos, node.getStart());
      return [...comment.matchAll(TAG)].map(([, pattern = '', role = '', concrete = role]) => ({
        base,
        pattern,
        role,
        concrete,
      }));
    });
    for (const { base, pattern, role } of tags) this.assign(base.id, pattern, role);
    for (const { base, pattern, role, concrete } of tags) {
      for (const type of this.inheritance.familyOf(base)) {
        this.assign(type.id, pattern, isConcrete(type) ? concrete : role);
      }
    }
  }

  private findStates(): void {
    for (const { id } of this.inheritance.familyOfBase('StateMachine')) {
      for (const holder of this.holdersOf(id)) this.assign(holder, 'State', 'Context');
    }
  }

  private findProxies(): void {
    const { inheritance } = this;
    const proxies = inheritance.familyOfBase('BaseProxy');
    for (const proxy of proxies) {
      const type = inheritance.argumentToBase(proxy);
      const subject = type && this.catalogue.ofType(type);
      if (!subject) continue;
      this.subjects.push({
        kind: 'association',
        from: proxy.id,
        to: subject.id,
        label: SUBJECT,
        multiplicity: '0..1',
      });
      const offered = inheritance.lineageOf(proxy);
      for (const shared of inheritance
        .lineageOf(subject)
        .filter((entry) => offered.includes(entry))) {
        this.assign(shared.id, 'Proxy', 'Subject');
      }
      for (const real of isConcrete(subject) ? [subject] : inheritance.familyOf(subject)) {
        this.assign(real.id, 'Proxy', isConcrete(real) ? 'RealSubject' : 'Subject');
      }
    }
  }

  private findIterators(): void {
    for (const iterator of this.inheritance.familyOfBase('BaseIterator')) {
      const makers = this.relations.filter(
        ({ to, label }) => to === iterator.id && label === CREATES,
      );
      for (const { from } of makers) {
        const isWalked = this.holdersOf(from).includes(iterator.id);
        if (isWalked || this.handsOut(from, iterator)) this.assign(from, 'Iterator', 'Aggregate');
      }
    }
  }

  /** A type has one role in a pattern: the first that it is given. */
  private assign(id: string, pattern: string, name: string): void {
    const hasRole = this.roles.get(id)?.some((role) => role.pattern === pattern);
    if (!hasRole) addTo(this.roles, id, { pattern, name });
  }

  private holdersOf(id: string): string[] {
    return this.relations
      .filter(({ kind, to }) => kind === 'association' && to === id)
      .map(({ from }) => from);
  }

  /** Does a method of this class end in `return new ThatIterator(...)`? */
  private handsOut(maker: string, iterator: Entry): boolean {
    const { catalogue } = this;
    return this.inheritance
      .entry(maker)
      .flatMap(({ members }) => members)
      .flatMap((node) => (ts.isFunctionLikeDeclaration(node) && node.body ? [node.body] : []))
      .flatMap((body) => (ts.isBlock(body) ? body.statements.filter(ts.isReturnStatement) : []))
      .flatMap(({ expression }) => expression ?? [])
      .some((result) => catalogue.ofType(catalogue.query.typeAt.get(result)) === iterator);
  }
}
