import * as ts from 'typescript/ast';
import { addTo } from '../graph.ts';
import { CREATES, SUBJECT, type Pattern, type Relation, type Role } from '../model.ts';
import { isConcrete, type Catalogue, type Entry } from './catalogue.ts';
import type { Kinship } from './kinship.ts';

/** Says which part each type plays in the State, Proxy and Iterator patterns. */
export class Casting {
  readonly roles = new Map<string, Role[]>();
  /** From each proxy to its subject, whose field lies out of sight in the base class. */
  readonly subjects: Relation[] = [];

  constructor(
    private readonly catalogue: Catalogue,
    private readonly kinship: Kinship,
    private readonly relations: readonly Relation[],
  ) {
    this.castStates();
    this.castProxies();
    this.castIterators();
  }

  private castStates(): void {
    for (const state of this.kinship.familyOfBase('State')) {
      this.cast(state.id, 'State', isConcrete(state) ? 'ConcreteState' : 'State');
    }
    for (const { id } of this.kinship.familyOfBase('StateMachine')) {
      this.cast(id, 'State', 'Machine');
      for (const holder of this.holdersOf(id)) this.cast(holder, 'State', 'Context');
    }
  }

  private castProxies(): void {
    const { kinship } = this;
    const proxies = kinship.familyOfBase('BaseProxy');
    for (const { id } of proxies) this.cast(id, 'Proxy', 'Proxy');

    for (const proxy of proxies) {
      const type = kinship.argumentToBase(proxy);
      const subject = type && this.catalogue.ofType(type);
      if (!subject) continue;
      this.subjects.push({
        kind: 'association',
        from: proxy.id,
        to: subject.id,
        label: SUBJECT,
        multiplicity: '0..1',
      });
      const offered = kinship.lineageOf(proxy);
      for (const shared of kinship.lineageOf(subject).filter((entry) => offered.includes(entry))) {
        this.cast(shared.id, 'Proxy', 'Subject');
      }
      for (const real of isConcrete(subject) ? [subject] : kinship.familyOf(subject)) {
        this.cast(real.id, 'Proxy', isConcrete(real) ? 'RealSubject' : 'Subject');
      }
    }
  }

  private castIterators(): void {
    const iterators = this.kinship.familyOfBase('BaseIterator');
    for (const iterator of iterators) {
      this.cast(iterator.id, 'Iterator', isConcrete(iterator) ? 'ConcreteIterator' : 'Iterator');
    }
    for (const iterator of iterators) {
      const makers = this.relations.filter(
        ({ to, label }) => to === iterator.id && label === CREATES,
      );
      for (const { from } of makers) {
        const isWalked = this.holdersOf(from).includes(iterator.id);
        if (isWalked || this.handsOut(from, iterator)) this.cast(from, 'Iterator', 'Aggregate');
      }
    }
  }

  /** A type has one role in a pattern: the first that it is given. */
  private cast(id: string, pattern: Pattern, name: string): void {
    const isCast = this.roles.get(id)?.some((role) => role.pattern === pattern);
    if (!isCast) addTo(this.roles, id, { pattern, name });
  }

  private holdersOf(id: string): string[] {
    return this.relations
      .filter(({ kind, to }) => kind === 'association' && to === id)
      .map(({ from }) => from);
  }

  /** Does a method of this class end in `return new ThatIterator(...)`? */
  private handsOut(maker: string, iterator: Entry): boolean {
    const { catalogue } = this;
    return this.kinship
      .entry(maker)
      .flatMap(({ members }) => members)
      .flatMap((node) => (ts.isFunctionLikeDeclaration(node) && node.body ? [node.body] : []))
      .flatMap((body) => (ts.isBlock(body) ? body.statements.filter(ts.isReturnStatement) : []))
      .flatMap(({ expression }) => expression ?? [])
      .some((result) => catalogue.ofType(catalogue.ask.typeAt.to(result)) === iterator);
  }
}
