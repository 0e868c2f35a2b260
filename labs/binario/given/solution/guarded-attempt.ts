import * as z from 'zod/mini';
import { BaseProxy, type Position } from '#framework';
import type { Attempt, Board, Entry } from '../../contract.ts';
import type { Faults } from './faults.ts';
import { BOARD } from './shapes.ts';

/** Guards the student's attempt. With none to stand for, it shows the clues and does nothing. */
export class GuardedAttempt extends BaseProxy<Attempt> implements Attempt {
  private readonly boardShape: z.ZodMiniType<Board>;

  constructor(
    attempt: Attempt | undefined,
    private readonly clues: Board,
    private readonly faults: Faults,
  ) {
    super(attempt);
    const sizeOf = (board: Board): string => board.map(({ length }) => length).join();
    this.boardShape = BOARD.check(z.refine((board) => sizeOf(board) === sizeOf(clues)));
  }

  board(): Board {
    return this.ask('board', this.boardShape, () => this.subject.board()) ?? this.clues;
  }

  enter(position: Position, entry: Entry): boolean {
    return (
      this.ask('enter', z.boolean(), () => this.subject.enter({ ...position }, entry)) ?? false
    );
  }

  canUndo(): boolean {
    return this.askWhether('canUndo');
  }

  undo(): boolean {
    return this.askWhether('undo');
  }

  canRedo(): boolean {
    return this.askWhether('canRedo');
  }

  redo(): boolean {
    return this.askWhether('redo');
  }

  reset(): void {
    this.ask('reset', z.unknown(), () => this.subject.reset());
  }

  private askWhether(method: 'canUndo' | 'undo' | 'canRedo' | 'redo'): boolean {
    return this.ask(method, z.boolean(), () => this.subject[method]()) ?? false;
  }

  private ask<Value>(
    method: keyof Attempt,
    shape: z.ZodMiniType<Value>,
    run: () => unknown,
  ): Value | undefined {
    return this.hasSubject ? this.faults.check(method, shape, run) : undefined;
  }
}
