import { Random, type Services } from '#framework';
import type { Setup } from '../contract.ts';
import { GameOver } from './phases/game-over.ts';
import type { Phase } from './phases/phase.ts';
import { Quit } from './phases/quit.ts';
import { Welcome } from './phases/welcome.ts';
import { PillSupply } from './pill/pill-supply.ts';
import { Play } from './play/play.ts';
import { Rules } from './play/rules.ts';
import type { Session } from './session.ts';
import { SoloSession } from './solo-session.ts';
import { KEYBOARD_ADVICE, TOUCH_ADVICE, type Advice } from './view/advice.ts';
import { PiecePainter } from './view/piece-painter.ts';
import { PlayView } from './view/play-view.ts';

/** The one place that decides which classes make up the game. Another edition overrides it. */
export class GameFactory {
  readonly painter: PiecePainter = new PiecePainter();

  constructor(
    protected readonly services: Services,
    protected readonly setup: Setup,
  ) {}

  get advice(): Advice {
    return this.services.touchScreen ? TOUCH_ADVICE : KEYBOARD_ADVICE;
  }

  welcome(): Welcome {
    return new Welcome(this);
  }

  newSession(): Session {
    // Viruses and pills each have luck of their own, so dealing more of one never changes the other.
    const seed = this.services.random.nextSeed();
    const supply = new PillSupply(new Random(seed + 1), this.setup.pills);
    const play = new Play(new Rules(new Random(seed)), supply, this.setup.board);
    return new SoloSession(play, new PlayView(play, this.painter));
  }

  gameOver(session: Session): GameOver {
    return new GameOver(this, session);
  }

  /** What follows when the player gives a running game up. */
  quit(_session: Session): Phase {
    return new Quit(this);
  }
}
