import type { Breach } from '../../contract.ts';
import type { Path } from './path.ts';

/** Something that a solution obeys. */
export interface Rule {
  /** Where the rule is broken, among paths that all have one direction. */
  breaches(paths: readonly Path[]): Breach[];
}
