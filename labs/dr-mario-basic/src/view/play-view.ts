import { write, type Graphics, type Point } from '#framework';
import type { Placed } from '../bottle/piece.ts';
import type { PlayState } from '../play/play-state.ts';
import type { Play } from '../play/play.ts';
import { BottleView } from './bottle-view.ts';
import { CELL_PX, INK } from './look.ts';
import type { PiecePainter } from './piece-painter.ts';

export const BOTTLE_CORNER: Point = { x: 26, y: 76 };
const CARD = { left: 292, top: 68, width: 110, gap: 10 };
export const CARD_X = CARD.left + CARD.width / 2;

/** A player's whole screen: the bottle, and a column of cards beside it. */
export class PlayView {
  protected readonly cardHeight: number = 90;

  constructor(
    protected readonly play: Play,
    protected readonly painter: PiecePainter,
    protected readonly bottle: BottleView = new BottleView(painter, BOTTLE_CORNER),
  ) {}

  draw(g: Graphics, state: PlayState): void {
    this.drawBackdrop(g);
    this.bottle.draw(g, state);
    this.drawCards(g);
    this.figures().forEach(([, figure], index) => {
      this.drawFigure(g, figure, this.middleOfCard(index + 1));
    });

    const { x, y } = this.middleOfCard(0);
    for (const [index, half] of state.upcoming.entries()) {
      this.painter.paint(g, half, { x: x + (index - 0.5) * CELL_PX, y });
    }
  }

  drawPill(g: Graphics, halves: readonly Placed[]): void {
    this.bottle.drawPill(g, halves);
  }

  protected drawBackdrop(g: Graphics): void {
    g.background(INK.night);
  }

  /** The numbers to show, a card each. */
  protected figures(): [title: string, figure: number][] {
    return [
      ['LEVEL', this.play.level],
      ['VIRUSES', this.play.bottle.virusCount],
    ];
  }

  protected drawCards(g: Graphics): void {
    this.drawCard(g, 0, 'NEXT');
    this.figures().forEach(([title], index) => this.drawCard(g, index + 1, title));
  }

  private drawFigure(g: Graphics, figure: number, middle: Point): void {
    write(g, String(figure), middle, this.cardHeight / 3, INK.text);
  }

  protected drawCard(g: Graphics, index: number, title: string): void {
    const top = this.topOfCard(index);
    g.noStroke();
    g.fill(INK.panel);
    g.rect(CARD.left, top, CARD.width, this.cardHeight, 12);
    write(g, title, { x: CARD_X, y: top + this.cardHeight * 0.23 }, 14, INK.muted);
  }

  /** The middle of the space under a card's title. */
  protected middleOfCard(index: number): Point {
    return { x: CARD_X, y: this.topOfCard(index) + this.cardHeight * 0.65 };
  }

  private topOfCard(index: number): number {
    return CARD.top + index * (this.cardHeight + CARD.gap);
  }
}
