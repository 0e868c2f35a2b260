import { Action, type Control, type Graphics, type Input } from '#framework';
import { QUIT, START } from '../../../dr-mario-basic/src/phases/actions.ts';
import { Playing } from '../../../dr-mario-basic/src/phases/playing.ts';
import { Welcome } from '../../../dr-mario-basic/src/phases/welcome.ts';
import { CONTROLS } from '../../contract.ts';
import type { ExtraFactory, Mode } from '../extra-factory.ts';
import { drawMenuScreen } from '../view/menu-screen.ts';

const ALTERNATE = new Action(CONTROLS.alternate, 'KeyT');
const VERSUS = new Action(CONTROLS.versus, 'KeyV');

/** The first screen, with three ways to play and the options. */
export class Menu extends Welcome {
  constructor(protected override readonly factory: ExtraFactory) {
    super(factory);
  }

  override enter(): void {
    this.factory.highScores.refresh();
  }

  override handle(input: Input): void {
    if (START.isIn(input)) this.start('solo');
    else if (ALTERNATE.isIn(input)) this.start('alternate');
    else if (VERSUS.isIn(input)) this.start('versus');
    else super.handle(input);
  }

  override tick(ms: number): void {
    this.factory.painter.tick(ms);
  }

  override draw(g: Graphics): void {
    drawMenuScreen(g, this.factory.painter, this.factory.highScores, this.factory.advice);
  }

  override controls(): readonly Control[] {
    return [
      ...this.factory.highScores.controls(),
      START.button('Start'),
      ALTERNATE.button('Take turns'),
      VERSUS.button('Versus'),
      QUIT.button('Quit'),
      ...this.factory.options.controls(),
    ];
  }

  private start(mode: Mode): void {
    this.changeTo(new Playing(this.factory, this.factory.newSession(mode)));
  }
}
