import { Action, type Control, type Graphics, type Input } from '#framework';
import { KEYS } from '../../../dr-mario-basic/contract.ts';
import { QUIT } from '../../../dr-mario-basic/src/phases/actions.ts';
import { GameOver } from '../../../dr-mario-basic/src/phases/game-over.ts';
import { Quit } from '../../../dr-mario-basic/src/phases/quit.ts';
import { drawBanner } from '../../../dr-mario-basic/src/view/banner.ts';
import { CONTROLS, type HighScore } from '../../contract.ts';
import type { ExtraFactory } from '../extra-factory.ts';
import { NAME_LENGTH } from '../scores/high-scores.ts';
import type { ExtraSession } from '../sessions/extra-session.ts';

const SAVE = new Action(CONTROLS.save, KEYS.start);

/** The game is over, and a score has earned its place in the table. */
export class NameEntry extends GameOver {
  private typed = '';

  constructor(
    protected override readonly factory: ExtraFactory,
    protected override readonly session: ExtraSession,
    private readonly entry: HighScore,
    /** The other player's score, whose turn comes next. */
    private readonly waiting: readonly HighScore[],
  ) {
    super(factory, session);
  }

  private get prompt(): string {
    return this.session.finalScores.length > 1 ? `${this.entry.name}'s name` : 'Your name';
  }

  override handle(input: Input): void {
    if (SAVE.isIn(input)) this.save();
    else if (input.type === 'control' && input.id === CONTROLS.name) this.type(input.value);
    else if (QUIT.isIn(input)) this.quit();
  }

  override draw(g: Graphics): void {
    const advice = `${this.prompt}? ${this.factory.advice.saveName}`;
    this.session.draw(g);
    drawBanner(g, this.size, `High score: ${this.entry.score}`, advice);
  }

  override controls(): readonly Control[] {
    const field: Control = {
      kind: 'text',
      id: CONTROLS.name,
      label: this.prompt,
      value: this.typed,
      maxLength: NAME_LENGTH,
      submit: CONTROLS.save,
      autofocus: true,
    };
    return [field, SAVE.button('Save'), QUIT.button('Quit')];
  }

  private type(value: unknown): void {
    this.typed = Array.from(String(value)).slice(0, NAME_LENGTH).join('');
  }

  private save(): void {
    this.sign();
    this.changeTo(this.factory.gameOver(this.session, this.waiting));
  }

  private quit(): void {
    this.sign();
    this.changeTo(new Quit(this.factory));
  }

  private sign(): void {
    this.factory.highScores.sign(this.entry, this.typed.trim() || this.entry.name);
  }
}
