import type { PlayerNumber } from '../contract.ts';

/** A pattern for "Player 2", "player two" or "P2". */
export function nameOf(player: PlayerNumber): string {
  return `\\b(player[\\s:#-]*(${player}|${player === 1 ? 'one' : 'two'})|p ?${player})\\b`;
}

export function otherThan(player: PlayerNumber): PlayerNumber {
  return player === 1 ? 2 : 1;
}

/** Whether the words say something of the other player, and don't say it of this one. */
export function isSaidOfOther(
  words: string,
  player: PlayerNumber,
  saying: (name: string) => string,
): boolean {
  const isSaidOf = (number: PlayerNumber): boolean =>
    new RegExp(saying(nameOf(number)), 'i').test(words);
  return isSaidOf(otherThan(player)) && !isSaidOf(player);
}
