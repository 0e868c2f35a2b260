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
  const names = moves.map((move, at) =>
    'input' in move ? nameOf(move.input, moves[at - 1], moves[at + 1]) : undefined,
  );
  const inputs = moves.filter((_, at) => names[at]);
  // Of very many inputs, the last ones matter: they led to the failure.
  const shown = new Set(inputs.slice(-2 * frames));
  const shots: Shot[] = [];
  let sinceKept = 0;

  for (const [at, move] of moves.entries()) {
    if ('steps' in move) {
      for (let left = move.steps; left > 0;) {
        const steps = Math.min(left, stride - sinceKept);
        left -= steps;
        sinceKept = (sinceKept + steps) % stride;
        shots.push({ move: { game: move.game, steps }, isKept: sinceKept === 0 });
      }
    } else if ('input' in move) {
      shots.push({ move, isKept: shown.has(move), input: names[at] });
    } else {
      shots.push({ move, isKept: true });
    }
  }
  const lastOfGame = new Map(shots.map(({ move }, index) => [move.game, index]));
  return shots.map((shot, index) =>
    lastOfGame.get(shot.move.game) === index ? { ...shot, isKept: true } : shot,
  );
}

/** A click is named when it is let go, or at its press if the test failed there. */
function nameOf(input: Input, before?: Move, next?: Move): string | undefined {
  if (input.type === 'keyDown') return ARROWS[input.key] ?? input.key.replace(/^(Key|Digit)/, '');
  if (input.type === 'pointerDown' || input.type === 'pointerUp') {
    const place = `${Math.round(input.x)}, ${Math.round(input.y)}`;
    if (input.type === 'pointerUp') {
      return `${sends(before, 'pointerDown') ? 'click' : 'release'} ${place}`;
    }
    return sends(next, 'pointerUp') ? undefined : `${next ? 'press' : 'click'} ${place}`;
  }
  if (input.type !== 'control') return undefined;
  return input.value === undefined ? input.id : `${input.id} = ${input.value}`;
}

function sends(move: Move | undefined, type: Input['type']): boolean {
  return move !== undefined && 'input' in move && move.input.type === type;
}
