import { addTo, reach } from './graph.ts';
import { isInheritance, type Relation } from './model.ts';

/** Answers who extends or implements whom, by the ids of the types. */
export class Hierarchy {
  private readonly parents = new Map<string, string[]>();
  private readonly children = new Map<string, string[]>();

  constructor(relations: readonly Relation[]) {
    for (const { from, to } of relations.filter(isInheritance)) {
      addTo(this.parents, from, to);
      addTo(this.children, to, from);
    }
  }

  /** The given types, then all that they inherit from, nearest first. */
  withAncestors(ids: Iterable<string>): Set<string> {
    return reach(ids, (id) => this.parents.get(id) ?? []);
  }

  withDescendants(ids: Iterable<string>): Set<string> {
    return reach(ids, (id) => this.children.get(id) ?? []);
  }
}
