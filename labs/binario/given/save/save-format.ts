import * as z from 'zod/mini';
import type { SaveFormat } from '#framework';
import { NEW_PROGRESS, type Progress } from '../../contract.ts';
import type { BoughtHint } from '../play/bought-hints.ts';
import { MOVE } from '../play/move.ts';
import { DIFFICULTY, HINT, MS, PROGRESS } from '../solution/shapes.ts';

const BOUGHT_HINT: z.ZodMiniType<BoughtHint> = z.object({ hint: HINT, evidence: z.string() });

/**
 * A puzzle that was begun. It holds what the player did, and not what the student's code made of
 * that, so no bug there can spoil it.
 */
const BOOKMARK = z.object({
  code: z.string(),
  title: z.string(),
  difficulty: DIFFICULTY,
  /** The screen that it came from. */
  parent: z.string().check(z.startsWith('#/')),
  moves: z.custom<string[]>(
    (moves) =>
      Array.isArray(moves) && moves.every((move) => typeof move === 'string' && MOVE.test(move)),
  ),
  ms: MS,
  hints: z.prefault(z.array(BOUGHT_HINT), []),
  /** The next hint is paid for already. Version 1 kept this, and not which hint it was. */
  hinted: z.boolean(),
});

const SAVE = z.object({
  progress: PROGRESS,
  /** The one that was played last comes first. */
  bookmarks: z.array(BOOKMARK),
  settings: z.object({ errors: z.boolean(), counts: z.boolean(), sound: z.boolean() }),
  /** By the board's width. At 1 the board just fits. */
  zooms: z.record(z.string(), z.number().check(z.positive())),
});

export type Bookmark = z.infer<typeof BOOKMARK>;
export type Settings = z.infer<typeof SAVE>['settings'];

export interface Save extends Omit<z.infer<typeof SAVE>, 'progress'> {
  readonly progress: Progress;
}

/** Whether the player has put anything into a puzzle: a move, or the price of a hint. */
export function isBegun({ moves, hints, hinted }: Bookmark): boolean {
  return moves.length > 0 || hints.length > 0 || hinted;
}

export const SAVE_FORMAT: SaveFormat<Save> = {
  key: 'binario',
  version: 2,
  empty: {
    progress: NEW_PROGRESS,
    bookmarks: [],
    settings: { errors: true, counts: true, sound: true },
    zooms: {},
  },
  parse: (stored) => z.safeParse(SAVE, stored).data,
};
