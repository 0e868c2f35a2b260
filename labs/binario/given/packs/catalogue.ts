import type { BoardShape, Campaign, Difficulty, Offer, Progress, Variant } from '../../contract.ts';
import stored from './packs.json';

export interface Product extends Offer {
  readonly title: string;
  readonly description: string;
}

export interface Pack extends Product {
  readonly difficulty: Difficulty;
  /** What make-packs.ts generates for it. */
  readonly boards: readonly (readonly [
    count: number,
    width: number,
    height: number,
    shape?: BoardShape,
  ])[];
}

export interface Mode extends Product {
  readonly variants: readonly Variant[];
  /** The code of a small picture that shows what the mode is about. */
  readonly emblem: string;
  readonly packs: readonly Pack[];
}

const FREE = { gems: 0, level: 1 };

// prettier-ignore
export const MODES: readonly Mode[] = [
  {
    id: 'traditional', title: 'Traditional', ...FREE, variants: [], emblem: '4x4-XXOaOaXaaOaXXbO',
    description: 'Never three in a run, and as many X as O in every line.',
    packs: [
      { id: 'first-steps', title: 'First Steps', difficulty: 'easy', ...FREE,
        description: 'Pairs, gaps and counting are all that you need.', boards: [[10, 6, 6], [4, 6, 8], [10, 8, 8]] },
      { id: 'second-thoughts', title: 'Second Thoughts', difficulty: 'normal', gems: 20, level: 1,
        description: "Ask where a line's last mark can still go.", boards: [[8, 6, 6], [10, 8, 8], [6, 10, 10]] },
      { id: 'long-walks', title: 'Long Walks', difficulty: 'easy', gems: 35, level: 3,
        description: 'Roomy boards with nothing to trip over.', boards: [[10, 10, 10], [8, 10, 14], [6, 12, 12]] },
      { id: 'deep-end', title: 'The Deep End', difficulty: 'hard', gems: 80, level: 7,
        description: 'Weigh every way in which a line could end.', boards: [[8, 8, 8], [10, 10, 10], [6, 12, 12]] },
      { id: 'giants', title: 'Giants', difficulty: 'normal', gems: 120, level: 10,
        description: 'Zoom in, and take the evening off.', boards: [[10, 14, 14], [6, 16, 16], [4, 20, 20]] },
    ],
  },
  {
    id: 'wrapped', title: 'Wrapped', gems: 25, level: 2, variants: ['wrapped'], emblem: '4x4w-bOaXOOXfOa',
    description: 'A run that leaves one edge comes back in at the other.',
    packs: [
      { id: 'round-trip', title: 'Round Trip', difficulty: 'easy', ...FREE,
        description: 'Learn to look over the edge.', boards: [[16, 8, 8], [8, 10, 10]] },
      { id: 'orbit', title: 'Orbit', difficulty: 'normal', gems: 60, level: 6,
        description: 'Fewer clues, on boards with no end.', boards: [[8, 8, 8], [10, 10, 10], [6, 12, 12]] },
    ],
  },
  {
    id: 'diagonals', title: 'Diagonals', gems: 40, level: 3, variants: ['diagonals'], emblem: '4x4d-XdXdXdO',
    description: 'Three in a run on a diagonal are fine. Four are not.',
    packs: [
      { id: 'slant', title: 'On the Slant', difficulty: 'easy', ...FREE,
        description: 'Two more directions to keep an eye on.', boards: [[8, 6, 6], [10, 8, 8], [6, 10, 10]] },
      { id: 'crossfire', title: 'Crossfire', difficulty: 'normal', gems: 70, level: 8,
        description: 'A handful of clues decides everything.', boards: [[8, 8, 8], [10, 10, 10], [6, 12, 12]] },
    ],
  },
  {
    id: 'unique', title: 'Unique', gems: 40, level: 4, variants: ['unique'], emblem: '4x4u-XOXOdXOOXd',
    description: 'No two rows are the same, and no two columns.',
    packs: [
      { id: 'no-twins', title: 'No Twins', difficulty: 'easy', ...FREE,
        description: 'A finished line tells you about the others.', boards: [[10, 6, 6], [14, 8, 8]] },
      { id: 'fingerprints', title: 'Fingerprints', difficulty: 'hard', gems: 80, level: 9,
        description: 'Rule out the endings that are taken.', boards: [[12, 8, 8], [12, 10, 10]] },
    ],
  },
  {
    id: 'shapes', title: 'Shapes', gems: 50, level: 5, variants: [], emblem: '4x4-XaOXOHHaaHHOXOaX',
    description: 'T, L and ring boards. A hole breaks a run, but not a count.',
    packs: [
      { id: 'cut-outs', title: 'Cut-outs', difficulty: 'easy', ...FREE,
        description: 'Short lines and long ones, side by side.',
        boards: [[4, 8, 8, 'L'], [4, 8, 8, 'T'], [4, 8, 8, 'ring'], [4, 10, 10, 'L'], [4, 10, 10, 'T'], [4, 10, 10, 'ring']] },
      { id: 'architecture', title: 'Architecture', difficulty: 'normal', gems: 90, level: 11,
        description: 'Halls, wings and courtyards.',
        boards: [[4, 10, 10, 'ring'], [4, 12, 12, 'L'], [4, 12, 12, 'T'], [4, 12, 12, 'ring'], [4, 14, 14, 'T'], [4, 14, 14, 'ring']] },
    ],
  },
];

export const PACKS: readonly Pack[] = MODES.flatMap(({ packs }) => packs);

const CAMPAIGNS: Readonly<Record<string, Campaign>> = stored;

/** The codes of a pack's puzzles. */
export function campaignOf(pack: Pack): Campaign {
  return CAMPAIGNS[pack.id] ?? [];
}

export function owns(progress: Progress, offer: Offer): boolean {
  return offer.gems === 0 || progress.unlocked.includes(offer.id);
}

/** A pack can be played once both it and its mode are the player's. */
export function canPlay(progress: Progress, pack: Pack): boolean {
  return (
    owns(progress, pack) && MODES.some((mode) => mode.packs.includes(pack) && owns(progress, mode))
  );
}
