import { write, type Control, type Graphics, type Input } from '#framework';
import { CANVAS } from '../../contract.ts';
import { Bubble } from '../bubble.ts';
import { INK } from '../look.ts';
import { START } from './actions.ts';
import { Phase } from './phase.ts';
import { Playing } from './playing.ts';

const MIDDLE = CANVAS.width / 2;

/** The title screen, which shows the one rule by example. */
export class Welcome extends Phase {
  readonly name = 'welcome';

  override handle(input: Input): void {
    if (START.isIn(input) || input.type === 'pointerUp') this.changeTo(new Playing(this.game));
  }

  override draw(g: Graphics): void {
    g.background(INK.night);
    write(g, 'Noverlap', { x: MIDDLE, y: 76 }, 58, INK.text);

    const alone = new Bubble({ x: 130, y: 216, radius: 56 });
    const left = new Bubble({ x: 324, y: 206, radius: 52 });
    const right = new Bubble({ x: 386, y: 234, radius: 38 });
    left.noteOverlap(right);
    for (const bubble of [alone, left, right]) bubble.draw(g);
    write(g, 'A free circle scores', { x: 130, y: 300 }, 18, INK.free);
    write(g, "Overlapping ones don't", { x: 348, y: 300 }, 18, INK.crowded);

    const rules = 'Pop circles to set the others free.\nThey score again in each of five rounds.';
    write(g, rules, { x: MIDDLE, y: 372 }, 19, INK.text);
    const { hasKeyboard } = this.game;
    write(g, `${hasKeyboard ? 'Click' : 'Tap'} to start`, { x: MIDDLE, y: 438 }, 22, INK.gold);
    if (!hasKeyboard) return;
    write(g, 'Keys: ← → choose, Space pops, P pauses', { x: MIDDLE, y: 472 }, 15, INK.text);
  }

  override controls(): readonly Control[] {
    return [START.button('Start')];
  }
}
