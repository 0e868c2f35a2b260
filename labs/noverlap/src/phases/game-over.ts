import type { Control, Graphics, Input } from '#framework';
import { START } from './actions.ts';
import { Phase } from './phase.ts';
import { Playing } from './playing.ts';

const VERDICTS = [
  { points: 50, words: 'Superb! Few get this far.' },
  { points: 30, words: 'Well played. Can you reach 50?' },
  { points: 0, words: 'Tip: pop the big circles first.' },
];

/** Round five has been scored. Clicks never reach the canvas from here. */
export class GameOver extends Phase {
  readonly name = 'over';
  override readonly over = true;

  override handle(input: Input): void {
    if (!START.isIn(input)) return;
    this.game.restart();
    this.changeTo(new Playing(this.game));
  }

  override draw(g: Graphics): void {
    const { points } = this.game.snapshot();
    const verdict = VERDICTS.find((candidate) => points >= candidate.points);
    this.drawScored(g, this.game.canvas.freeBubbles);
    this.drawBanner(g, points === 1 ? '1 point' : `${points} points`, verdict?.words ?? '');
  }

  override controls(): readonly Control[] {
    return [START.button('Play again')];
  }
}
