import { Action, type Control, type Graphics, type Input } from '#framework';
import { QUIT, START } from '../../../dr-mario-basic/src/phases/actions.ts';
import { Playing } from '../../../dr-mario-basic/src/phases/playing.ts';
import { Welcome } from '../../../dr-mario-basic/src/phases/welcome.ts';
import { CONTROLS } from '../../contract.ts';
import type { ExtraCabinet, Mode } from '../extra-cabinet.ts';
import { drawMenuScreen } from '../view/menu-screen.ts';
import { noticeOf } from './notice.ts';

const ALTERNATE = new Action(CONTROLS.alternate, 'KeyT');
const VERSUS = new Action(CONTROLS.versus, 'KeyV');

/** The first screen, with three ways to play and the options. */
export class Menu extends Welcome {
  constructor(protected override readonly cabinet: ExtraCabinet) {
    super(cabinet);
  }

  override enter(): void {
    this.cabinet.highScores.refresh();
  }

  override handle(input: Input): void {
    this.cabinet.options.handle(input);
    if (START.isIn(input)) this.start('solo');
    else if (ALTERNATE.isIn(input)) this.start('alternate');
    else if (VERSUS.isIn(input)) this.start('versus');
    else super.handle(input);
  }

  override tick(ms: number): void {
    this.cabinet.painter.tick(ms);
  }

  override draw(g: Graphics): void {
    drawMenuScreen(g, this.cabinet.painter, this.cabinet.highScores);
  }

  override controls(): readonly Control[] {
    return [
      ...noticeOf(this.cabinet.highScores),
      START.button('Start'),
      ALTERNATE.button('Take turns'),
      VERSUS.button('Versus'),
      QUIT.button('Quit'),
      ...this.cabinet.options.controls(),
    ];
  }

  private start(mode: Mode): void {
    this.cabinet.mode = mode;
    this.changeTo(new Playing(this.cabinet, this.cabinet.newSession()));
  }
}
