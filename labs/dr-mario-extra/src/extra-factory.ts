import { Random, type Services } from '#framework';
import { KEYS } from '../../dr-mario-basic/contract.ts';
import { GameFactory } from '../../dr-mario-basic/src/game-factory.ts';
import type { Phase } from '../../dr-mario-basic/src/phases/phase.ts';
import type { SteeringKeys } from '../../dr-mario-basic/src/pill/joystick.ts';
import { LIVES, WASD, type HighScore, type PlayerNumber, type Setup } from '../contract.ts';
import { Options } from './options.ts';
import { Menu } from './phases/menu.ts';
import { NameEntry } from './phases/name-entry.ts';
import { Results } from './phases/results.ts';
import { ExtraPlay } from './play/extra-play.ts';
import { ExtraRules } from './rules/extra-rules.ts';
import { TaintedSupply } from './rules/tainted-supply.ts';
import { HighScores } from './scores/high-scores.ts';
import type { ExtraSession } from './sessions/extra-session.ts';
import { Round } from './sessions/round.ts';
import { PlayerSession } from './sessions/player-session.ts';
import { TurnsSession } from './sessions/turns-session.ts';
import { VersusSession } from './sessions/versus-session.ts';
import { SoundEffects } from './sound/sound-effects.ts';
import {
  EXTRA_KEYBOARD_ADVICE,
  EXTRA_TOUCH_ADVICE,
  type ExtraAdvice,
} from './view/extra-advice.ts';
import { ExtraPlayView } from './view/extra-play-view.ts';
import { LivelyPainter } from './view/lively-painter.ts';

export type Mode = 'solo' | 'alternate' | 'versus';

/** Puts this edition's classes in the places of the basic ones. */
export class ExtraFactory extends GameFactory {
  override readonly painter: LivelyPainter;
  readonly options: Options;
  readonly highScores: HighScores;
  protected override readonly setup: Setup;
  private readonly sounds: SoundEffects;
  /** Whoever passes a setup wants to skip ahead, and gets the first pill at once. */
  private readonly countsIn: boolean;
  /** What was last chosen in the menu, and so what "Play again" starts. */
  private mode: Mode = 'solo';

  constructor(services: Services, setup?: Setup) {
    super(services, setup ?? {});
    this.setup = setup ?? {};
    this.countsIn = setup === undefined;
    const store = services.storage;
    this.painter = new LivelyPainter(services.reducedMotion);
    this.options = new Options(store, setup?.deadHalves);
    this.sounds = new SoundEffects(services.sound, this.options);
    this.highScores = new HighScores(store);
  }

  override get advice(): ExtraAdvice {
    return this.services.touchScreen ? EXTRA_TOUCH_ADVICE : EXTRA_KEYBOARD_ADVICE;
  }

  override welcome(): Menu {
    return new Menu(this);
  }

  override newSession(mode = this.mode): ExtraSession {
    this.mode = mode;
    const lives = this.setup.lives ?? LIVES;
    if (mode === 'versus') return new VersusSession((left) => this.newRound(left), lives);
    const seed = this.services.random.nextSeed();
    const first = this.newPlayer(1, KEYS, seed, lives);
    if (this.countsIn) first.countIn(mode === 'solo' ? 'Go' : first.name);
    this.highScores.refresh();
    this.keepScoreOf(first);
    if (mode === 'solo') return new TurnsSession([first]);
    const second = this.newPlayer(2, KEYS, seed, lives);
    second.halt('Waiting');
    this.keepScoreOf(second);
    return new TurnsSession([first, second]);
  }

  /** Asks for a name for each score that has earned a place, and then shows the results. */
  override gameOver(
    session: ExtraSession,
    unsigned: readonly HighScore[] = this.highScores.placed(session.finalScores),
  ): NameEntry | Results {
    const [best, ...others] = unsigned;
    return best ? new NameEntry(this, session, best, others) : new Results(this, session);
  }

  /** A score counts even if its game was given up. */
  override quit(session: ExtraSession): Phase {
    const unsigned = this.highScores.placed(session.finalScores);
    return unsigned.length > 0 ? this.gameOver(session, unsigned) : super.quit(session);
  }

  private keepScoreOf({ name, play }: PlayerSession): void {
    play.events.add({ onEvent: () => this.highScores.keep({ name, score: play.score }) });
  }

  private newRound([first, second]: readonly [number, number]): Round {
    const seed = this.services.random.nextSeed();
    return new Round([this.newPlayer(1, WASD, seed, first), this.newPlayer(2, KEYS, seed, second)]);
  }

  /** Players with one seed get the same viruses and pills, and so does the basic game. */
  private newPlayer(
    player: PlayerNumber,
    keys: SteeringKeys,
    seed: number,
    lives: number,
  ): PlayerSession {
    const { setup } = this;
    const options = this.options.chosen;
    const rules = new ExtraRules(new Random(seed), options.viruses, options.speed);
    const taint = options.deadHalves ? new Random(seed + 2) : undefined;
    const supply = new TaintedSupply(new Random(seed + 1), setup, taint);
    const play = new ExtraPlay(rules, supply, setup.board, lives);

    const painter = new LivelyPainter(this.services.reducedMotion);
    const shownKeys = this.services.touchScreen ? undefined : keys;
    const caption = this.mode === 'solo' ? undefined : { player, keys: shownKeys };
    const view = new ExtraPlayView(play, painter, caption);
    play.events.add(this.sounds);
    play.events.add(view);
    return new PlayerSession(player, play, view, keys);
  }
}
