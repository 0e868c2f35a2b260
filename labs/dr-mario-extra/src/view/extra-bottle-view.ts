import type { Graphics } from '#framework';
import { COLOURS, COLUMNS } from '../../../dr-mario-basic/contract.ts';
import { DOWN, offset } from '../../../dr-mario-basic/src/bottle/direction.ts';
import type { Placed } from '../../../dr-mario-basic/src/bottle/piece.ts';
import type { PlayState } from '../../../dr-mario-basic/src/play/play-state.ts';
import { BottleView } from '../../../dr-mario-basic/src/view/bottle-view.ts';
import { PIECE_INK } from '../../../dr-mario-basic/src/view/look.ts';
import { BOTTLE_CORNER } from '../../../dr-mario-basic/src/view/play-view.ts';
import type { ExtraPlay } from '../play/extra-play.ts';
import type { Cleared, PlayEvent, PlayListener } from '../play/play-events.ts';
import { Burst } from './burst.ts';
import type { Effect } from './effect.ts';
import type { LivelyPainter } from './lively-painter.ts';
import { FloatingText } from './floating-text.ts';

const POP = { sparks: 6, reachPx: 34, ms: 480 };
const FIREWORK = { sparks: 26, reachPx: 90, ms: 1500 };
const TEXT_RISE_PX = 34;
/** Points that rose from any higher would cover the bottle's announcement. */
const TEXT_TOP_ROW = 4.5;
const SHAKE = { ms: 360, px: 6 };

/** The bottle, with smooth falls, a hint of where the pill will land, and sparks. */
export class ExtraBottleView extends BottleView implements PlayListener {
  private effects: Effect[] = [];
  private shakeMs = 0;

  constructor(
    private readonly play: ExtraPlay,
    protected override readonly painter: LivelyPainter,
  ) {
    super(painter, BOTTLE_CORNER);
  }

  onEvent(event: PlayEvent): void {
    if (event.kind === 'cleared') this.showPoints(event);
    if (this.painter.still) return;
    if (event.kind === 'cleared') this.pop(event.pieces);
    if (event.kind === 'cured') this.celebrate();
    if (event.kind === 'life-lost' || event.kind === 'garbage') this.shakeMs = SHAKE.ms;
  }

  tick(ms: number, [half]: readonly Placed[]): void {
    this.painter.tick(ms, half && this.centreOf(half.position));
    this.shakeMs = Math.max(0, this.shakeMs - ms);
    for (const effect of this.effects) effect.tick(ms);
    this.effects = this.effects.filter(({ over }) => !over);
  }

  override draw(g: Graphics, state: PlayState): void {
    g.push();
    g.translate(SHAKE.px * (this.shakeMs / SHAKE.ms) * Math.sin(this.shakeMs / 14), 0);
    super.draw(g, state);
    g.pop();
    for (const effect of this.effects) effect.draw(g);
  }

  override drawPill(g: Graphics, halves: readonly Placed[]): void {
    for (const { piece, position } of this.landingPlace(halves)) {
      this.painter.paintGhost(g, piece, this.centreOf(position));
    }
    super.drawPill(g, halves);
  }

  private landingPlace(halves: readonly Placed[]): readonly Placed[] {
    const lower = halves.map(({ piece, position }) => ({
      piece,
      position: offset(position, DOWN),
    }));
    const fits =
      lower.length > 0 && lower.every(({ position }) => this.play.bottle.isFree(position));
    return fits ? this.landingPlace(lower) : halves;
  }

  private showPoints({ pieces: [first], points, lines }: Cleared): void {
    const words = [lines > 1 && `${lines} lines!`, points > 0 && `+${points}`].filter(Boolean);
    if (!first || words.length === 0) return;
    const row = Math.max(first.position.row - 1, TEXT_TOP_ROW);
    const from = this.centreOf({ row, column: (COLUMNS - 1) / 2 });
    this.effects.push(
      new FloatingText(words.join('  '), from, this.painter.still ? 0 : TEXT_RISE_PX),
    );
  }

  private pop(pieces: readonly Placed[]): void {
    for (const { piece, position } of pieces) {
      this.effects.unshift(new Burst(this.centreOf(position), PIECE_INK[piece.colour].body, POP));
    }
  }

  private celebrate(): void {
    for (const [index, colour] of COLOURS.entries()) {
      const from = this.centreOf({ row: 7 + 2.5 * index, column: index % 2 === 0 ? 2.5 : 4.5 });
      this.effects.unshift(new Burst(from, PIECE_INK[colour].body, FIREWORK));
    }
  }
}
