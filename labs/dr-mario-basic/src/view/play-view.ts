import type { Drawable, Graphics, Point } from '#framework';
import type { Play } from '../play/play.ts';
import { BottleView } from './bottle-view.ts';
import { CELL_PX, INK, write } from './look.ts';
import type { PiecePainter } from './piece-painter.ts';

export const BOTTLE_CORNER: Point = { x: 26, y: 76 };
const CARD = { left: 292, top: 68, width: 110, height: 86, gap: 14 };

/** A player's whole screen: the bottle, and a column of cards beside it. */
export class PlayView implements Drawable {
  constructor(
    protected readonly play: Play,
    protected readonly painter: PiecePainter,
    private readonly bottle: BottleView = new BottleView(play, painter, BOTTLE_CORNER),
  ) {}

  draw(g: Graphics): void {
    g.background(INK.night);
    this.bottle.draw(g);

    const { x, y } = this.drawCard(g, 0, 'NEXT');
    const [left, right] = this.play.supply.peek();
    this.painter.paint(g, left, { x: x - CELL_PX / 2, y });
    this.painter.paint(g, right, { x: x + CELL_PX / 2, y });
    this.figures().forEach(([title, figure], index) => {
      write(g, String(figure), this.drawCard(g, index + 1, title), 30, INK.text);
    });
  }

  drawPill(g: Graphics): void {
    this.bottle.drawPill(g);
  }

  /** The numbers to show, a card each. */
  protected figures(): [title: string, figure: number][] {
    return [
      ['LEVEL', this.play.level],
      ['VIRUSES', this.play.bottle.virusCount],
    ];
  }

  /** Returns the middle of the space under the card's title. */
  private drawCard(g: Graphics, index: number, title: string): Point {
    const top = CARD.top + index * (CARD.height + CARD.gap);
    const x = CARD.left + CARD.width / 2;
    g.noStroke();
    g.fill(INK.panel);
    g.rect(CARD.left, top, CARD.width, CARD.height, 12);
    write(g, title, { x, y: top + 20 }, 14, INK.muted);
    return { x, y: top + 55 };
  }
}
