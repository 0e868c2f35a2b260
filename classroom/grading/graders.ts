import type { Lab } from '../project/lab.ts';
import { Grader } from './grader.ts';

/** Keeps each lab's grader, since its rubric and its sandbox are slow to load. */
export class Graders {
  private readonly loaded = new Map<string, Grader>();

  async for(lab: Lab): Promise<Grader> {
    const grader = this.loaded.get(lab.id) ?? (await Grader.for(lab));
    this.loaded.set(lab.id, grader);
    return grader;
  }

  /** For when a rubric has changed. */
  forget(): void {
    this.loaded.clear();
  }
}
