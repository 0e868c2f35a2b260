import type { Input } from '#framework';
import type { Move } from '../rubric/trial.ts';

/** One thing to do in a replay, and whether to take a picture after it. */
export interface Shot {
  readonly move: Move;
  readonly isKept: boolean;
  /** The input that the picture shows the result of. */
  readonly input?: string;
}

const ARROWS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** Spreads about so many pictures evenly over the time of a test, and adds one for each input. */
export function scriptOf(moves: readonly Move[], frames: number): Shot[] {
  const total = moves.reduce((sum, move) => sum + ('steps' in move ? move.steps : 0), 0);
  const stride = Math.max(1, Math.ceil(total / frames));
  const nameAt = (move: Move): string | undefined =>
    'input' in move ? nameOf(move.input, move === moves.at(-1)) : undefined;
  const inputs = moves.filter(nameAt);
  // Of very many inputs, the last ones matter: they led to the failure.
  const shown = new Set(inputs.slice(-2 * frames));
  const shots: Shot[] = [];
  let sinceKept = 0;

  for (const move of moves) {
    if ('steps' in move) {
      for (let left = move.steps; left > 0;) {
        const steps = Math.min(left, stride - sinceKept);
        left -= steps;
        sinceKept = (sinceKept + steps) % stride;
        shots.push({ move: { game: move.game, steps }, isKept: sinceKept === 0 });
      }
    } else if ('input' in move) {
      shots.push({ move, isKept: shown.has(move), input: nameAt(move) });
    } else {
      shots.push({ move, isKept: true });
    }
  }
  const lastOfGame = new Map(shots.map(({ move }, index) => [move.game, index]));
  return shots.map((shot, index) =>
    lastOfGame.get(shot.move.game) === index ? { ...shot, isKept: true } : shot,
  );
}

/** A click counts when it is let go. But a test may fail half-way, so a last press counts too. */
function nameOf(input: Input, isLast: boolean): string | undefined {
  if (input.type === 'keyDown') return ARROWS[input.key] ?? input.key.replace(/^(Key|Digit)/, '');
  if (input.type === 'pointerUp' || (input.type === 'pointerDown' && isLast)) {
    return `click ${Math.round(input.x)}, ${Math.round(input.y)}`;
  }
  if (input.type !== 'control') return undefined;
  return input.value === undefined ? input.id : `${input.id} = ${input.value}`;
}
