import type { PieceColour } from '../../../dr-mario-basic/contract.ts';
import type { Placed } from '../../../dr-mario-basic/src/bottle/piece.ts';

export type PlayEvent =
  | { readonly kind: 'moved' | 'turned' | 'landed' | 'counted' | 'go' }
  | { readonly kind: 'cured' | 'life-lost' | 'garbage' }
  | Cleared
  /** One pill has cleared several lines, of these colours. */
  | { readonly kind: 'combo'; readonly colours: readonly PieceColour[] };

export interface Cleared {
  readonly kind: 'cleared';
  readonly pieces: readonly Placed[];
  readonly points: number;
  /** How many lines this pill has cleared so far. */
  readonly lines: number;
}

export interface PlayListener {
  onEvent(event: PlayEvent): void;
}

/** The Observer pattern. A bottle says what happened, and knows of no sound, spark or rival. */
export class PlayEvents {
  private readonly listeners: PlayListener[] = [];

  add(listener: PlayListener): void {
    this.listeners.push(listener);
  }

  announce(event: PlayEvent): void {
    for (const listener of this.listeners) listener.onEvent(event);
  }
}
