import { isDeepStrictEqual } from 'node:util';
import type { Lab } from '../../project/lab.ts';
import { Grader } from '../grading/grader.ts';

/** Keeps each lab's grader until the lab changes, since its rubric is slow to load. */
export class Graders {
  private readonly loaded = new Map<string, Grader>();

  async for(lab: Lab): Promise<Grader> {
    const kept = this.loaded.get(lab.id);
    const grader = kept && isDeepStrictEqual(kept.lab, lab) ? kept : await Grader.for(lab);
    this.loaded.set(lab.id, grader);
    return grader;
  }

  /** For when a rubric has changed. */
  forget(): void {
    this.loaded.clear();
  }
}
