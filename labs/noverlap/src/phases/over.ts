import type { Control, Graphics, Input } from '#framework';
import { CANVAS, CONTROLS } from '../../contract.ts';
import { drawBand } from '../look.ts';
import { Phase } from './phase.ts';
import { Running } from './running.ts';

const VERDICTS = [
  { points: 50, words: 'Superb! Few get this far.' },
  { points: 30, words: 'Well played. Can you reach 50?' },
  { points: 0, words: 'Tip: pop the big circles first.' },
];

/** Round five has been scored. Clicks never reach the canvas from here. */
export class Over extends Phase {
  readonly name = 'over';

  override handle(input: Input): void {
    if (!this.asksToStart(input)) return;
    this.game.restart();
    this.changeTo(new Running(this.game));
  }

  override draw(g: Graphics): void {
    const { points } = this.game.snapshot();
    const verdict = VERDICTS.find((candidate) => points >= candidate.points);
    this.drawScored(g, this.game.canvas.loners);
    drawBand(
      g,
      CANVAS.height / 2,
      points === 1 ? '1 point' : `${points} points`,
      verdict?.words ?? '',
    );
  }

  override controls(): readonly Control[] {
    return [{ kind: 'button', id: CONTROLS.start, label: 'Play again' }];
  }
}
