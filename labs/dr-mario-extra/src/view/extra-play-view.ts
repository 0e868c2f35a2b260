import { write, type Graphics, type Point } from '#framework';
import { Half } from '../../../dr-mario-basic/src/bottle/half.ts';
import type { Placed } from '../../../dr-mario-basic/src/bottle/piece.ts';
import type { SteeringKeys } from '../../../dr-mario-basic/src/pill/joystick.ts';
import type { PlayState } from '../../../dr-mario-basic/src/play/play-state.ts';
import { INK, PIECE_INK } from '../../../dr-mario-basic/src/view/look.ts';
import { CARD_X, PlayView } from '../../../dr-mario-basic/src/view/play-view.ts';
import { LIVES, WASD, type PlayerNumber } from '../../contract.ts';
import type { ExtraPlay } from '../play/extra-play.ts';
import type { PlayEvent, PlayListener } from '../play/play-events.ts';
import { drawBackdrop } from './backdrop.ts';
import { ExtraBottleView } from './extra-bottle-view.ts';
import type { LivelyPainter } from './lively-painter.ts';
import { PetriDish } from './petri-dish.ts';

const DISH_CENTRE: Point = { x: CARD_X, y: 502 };
const HEART_GAP_PX = 30;
const GARBAGE = { x: 32, y: 50, gapPx: 21, scale: 0.7 };

/** Says whose bottle it is, where two people play. */
export interface Caption {
  readonly player: PlayerNumber;
  /** Left out where the player has no keyboard. */
  readonly keys?: SteeringKeys;
}

/** Adds the score, the lives, the dish, and a warning of garbage. */
export class ExtraPlayView extends PlayView implements PlayListener {
  protected override readonly cardHeight = 63;
  private readonly dish: PetriDish;

  constructor(
    protected override readonly play: ExtraPlay,
    protected override readonly painter: LivelyPainter,
    private readonly caption?: Caption,
    protected override readonly bottle = new ExtraBottleView(play, painter),
  ) {
    super(play, painter, bottle);
    this.dish = new PetriDish(play, painter, DISH_CENTRE);
  }

  onEvent(event: PlayEvent): void {
    for (const part of [this.painter, this.bottle, this.dish]) part.onEvent(event);
  }

  tick(ms: number, falling: readonly Placed[]): void {
    this.bottle.tick(ms, falling);
    this.dish.tick(ms);
  }

  override draw(g: Graphics, state: PlayState): void {
    super.draw(g, state);
    this.dish.draw(g);
    this.drawGarbage(g);
  }

  protected override drawBackdrop(g: Graphics): void {
    drawBackdrop(g, this.caption?.player);
  }

  protected override figures(): [title: string, figure: number][] {
    return [['SCORE', this.play.score], ...super.figures()];
  }

  protected override drawCards(g: Graphics): void {
    const livesCard = this.figures().length + 1;
    super.drawCards(g);
    this.drawCard(g, livesCard, 'LIVES');
    this.drawLives(g, this.middleOfCard(livesCard));
    if (!this.caption) return;
    const { player, keys } = this.caption;
    write(g, `Player ${player}`, { x: CARD_X, y: 26 }, 22, INK.gold);
    if (keys) {
      write(g, keys === WASD ? 'W A S D' : 'Arrow keys', { x: CARD_X, y: 50 }, 14, INK.text);
    }
  }

  /** A life that is gone leaves a dot, so that the count needs no colour. */
  private drawLives(g: Graphics, { x: middle, y }: Point): void {
    for (let life = 0; life < LIVES; life++) {
      const x = middle + (life - (LIVES - 1) / 2) * HEART_GAP_PX;
      if (life < this.play.lives) {
        g.fill(PIECE_INK.red.body);
        g.circle(x - 5.5, y - 3, 13);
        g.circle(x + 5.5, y - 3, 13);
        g.triangle(x - 10.6, y + 1, x + 10.6, y + 1, x, y + 12);
      } else {
        g.fill(INK.muted);
        g.circle(x, y, 6);
      }
    }
  }

  private drawGarbage(g: Graphics): void {
    const { waiting } = this.play.garbage;
    if (waiting.length === 0) return;
    write(g, 'Look out!', { x: 58, y: 24 }, 17, INK.gold);
    for (const [index, colour] of waiting.entries()) {
      const at = { x: GARBAGE.x + index * GARBAGE.gapPx, y: GARBAGE.y };
      this.painter.paint(g, new Half(colour), at, GARBAGE.scale);
    }
  }
}
