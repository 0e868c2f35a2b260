import { BaseProxy, type Position } from '#framework';
import type { Board, Breach, Entry, Puzzle } from '../../contract.ts';
import type { LessonStep } from './lessons.ts';
import { cellAt, isSamePlace, type PencilMarks, type Playable } from './playable.ts';

/**
 * Stands between the canvas and the puzzle, and lets through only what the lesson is about.
 * Neither of them knows that there is a tutorial.
 */
export class TutorialGate extends BaseProxy<Playable> implements Playable {
  constructor(
    puzzle: Playable,
    private readonly steps: readonly LessonStep[],
  ) {
    super(puzzle);
  }

  get clues(): Puzzle {
    return this.subject.clues;
  }

  get board(): Board {
    return this.subject.board;
  }

  get pencilMarks(): PencilMarks {
    return this.subject.pencilMarks;
  }

  get breaches(): readonly Breach[] {
    return this.subject.breaches;
  }

  /** The first step whose cell is not right yet. */
  get spotlight(): LessonStep | undefined {
    return this.steps.find((step) => !this.isLearnt(step));
  }

  enter(position: Position, entry: Entry): void {
    if (this.allows(position)) this.subject.enter(position, entry);
  }

  cycle(position: Position): void {
    if (this.allows(position)) this.subject.cycle(position);
  }

  private allows(position: Position): boolean {
    const step = this.spotlight;
    if (step) return isSamePlace(position, step.target);
    return !this.steps.some(({ target }) => isSamePlace(position, target));
  }

  private isLearnt({ target, mark }: LessonStep): boolean {
    return cellAt(this.board, target) === mark;
  }
}
