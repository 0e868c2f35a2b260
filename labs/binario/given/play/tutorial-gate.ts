import { BaseProxy, type Position } from '#framework';
import type { Board, Breach, Entry, Puzzle } from '../../contract.ts';
import type { Lesson } from './lessons.ts';
import { cellAt, isSamePlace, type Playable } from './playable.ts';

/**
 * Stands between the canvas and the puzzle, and lets through only what the lesson is about.
 * Neither of them knows that there is a tutorial.
 */
export class TutorialGate extends BaseProxy<Playable> implements Playable {
  constructor(
    puzzle: Playable,
    private readonly lessons: readonly Lesson[],
  ) {
    super(puzzle);
  }

  get clues(): Puzzle {
    return this.subject.clues;
  }

  get board(): Board {
    return this.subject.board;
  }

  get breaches(): readonly Breach[] {
    return this.subject.breaches;
  }

  /** The first lesson whose cell is not right yet. */
  get spotlight(): Lesson | undefined {
    return this.lessons.find((lesson) => !this.isLearnt(lesson));
  }

  enter(position: Position, entry: Entry): void {
    if (this.allows(position)) this.subject.enter(position, entry);
  }

  cycle(position: Position): void {
    if (this.allows(position)) this.subject.cycle(position);
  }

  private allows(position: Position): boolean {
    const lesson = this.spotlight;
    if (lesson) return isSamePlace(position, lesson.target);
    return !this.lessons.some(({ target }) => isSamePlace(position, target));
  }

  private isLearnt({ target, mark }: Lesson): boolean {
    return cellAt(this.board, target) === mark;
  }
}
