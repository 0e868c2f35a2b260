import { StateMachine, type Control, type Graphics, type Input } from '#framework';
import { KEYS, type Cell, type Snapshot } from '../contract.ts';
import type { Placed } from './bottle/piece.ts';
import { Joystick, type SteeringKeys } from './pill/joystick.ts';
import type { PlayState } from './play/play-state.ts';
import type { Play } from './play/play.ts';
import { Steering } from './play/steering.ts';
import type { Session } from './session.ts';
import { CANVAS } from './view/look.ts';
import type { PlayView } from './view/play-view.ts';

/** One player, one bottle, one life. Its state machine says what is happening in the bottle. */
export class SoloSession implements Session {
  readonly size = CANVAS;
  protected readonly states: StateMachine<PlayState>;
  private readonly joystick: Joystick;

  constructor(
    protected readonly play: Play,
    protected readonly view: PlayView,
    keys: SteeringKeys = KEYS,
    firstPill = new Steering(play),
  ) {
    this.states = new StateMachine<PlayState>(firstPill);
    this.joystick = new Joystick(keys, play.steerable);
  }

  get finished(): boolean {
    return this.states.current.lost;
  }

  get outcome(): string {
    return `You reached level ${this.play.level}.`;
  }

  handle(input: Input): void {
    this.joystick.handle(input);
  }

  tick(ms: number): void {
    this.states.current.tick(ms);
  }

  draw(g: Graphics): void {
    this.view.draw(g, this.states.current);
  }

  drawPill(g: Graphics): void {
    this.view.drawPill(g, this.states.current.falling);
  }

  controls(): readonly Control[] {
    return this.joystick.buttons();
  }

  snapshot(): Omit<Snapshot, 'phase'> {
    const describe = ({ piece, position }: Placed): Cell => piece.describe(position);
    return {
      board: [...this.play.bottle.pieces()].map(describe),
      pill: this.states.current.falling.map(describe),
    };
  }
}
