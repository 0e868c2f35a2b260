import type { PieceColour } from '../../../dr-mario-basic/contract.ts';
import type { Run } from '../../../dr-mario-basic/src/bottle/runs.ts';
import type { PillSupply } from '../../../dr-mario-basic/src/pill/pill-supply.ts';
import type { Pill } from '../../../dr-mario-basic/src/pill/pill.ts';
import { LevelWon } from '../../../dr-mario-basic/src/play/level-won.ts';
import { Play } from '../../../dr-mario-basic/src/play/play.ts';
import { Steering } from '../../../dr-mario-basic/src/play/steering.ts';
import type { Step } from '../../../dr-mario-basic/src/play/step.ts';
import type { Cell } from '../../contract.ts';
import type { ExtraRules } from '../rules/extra-rules.ts';
import { AnnouncingProxy } from './announcing-proxy.ts';
import { CountingIn } from './counting-in.ts';
import { Dropping } from './dropping.ts';
import { Hail } from './hail.ts';
import { Halted } from './halted.ts';
import { PlayEvents } from './play-events.ts';

/** A bottle with a score and lives, which announces all that happens in it. */
export class ExtraPlay extends Play {
  readonly hail = new Hail();
  private points = 0;
  /** What the latest pill has done, with the chain reactions that it set off. */
  private chain: { viruses: number; lines: PieceColour[] } = { viruses: 0, lines: [] };

  constructor(
    override readonly rules: ExtraRules,
    supply: PillSupply,
    firstBoard: readonly Cell[] | undefined,
    private livesLeft: number,
    readonly events = new PlayEvents(),
  ) {
    super(rules, supply, firstBoard, new AnnouncingProxy(events));
  }

  get score(): number {
    return this.points;
  }

  get lives(): number {
    return this.livesLeft;
  }

  get cured(): boolean {
    return this.step instanceof LevelWon;
  }

  override land(pill: Pill): void {
    super.land(pill);
    this.events.announce({ kind: 'landed' });
  }

  override clear(matches: readonly Run[]): void {
    super.clear(matches);
    const { chain, events } = this;
    // The corner of two runs is in both, and counts once.
    const pieces = [...new Map(matches.flat().map((placed) => [placed.piece, placed])).values()];
    let points = 0;
    for (const { piece } of pieces) {
      if (piece.kind === 'virus') points += this.rules.pointsFor(chain.viruses++);
    }
    this.points += points;
    chain.lines.push(...matches.flatMap(([first]) => first?.piece.colour ?? []));
    events.announce({ kind: 'cleared', pieces, points, lines: chain.lines.length });
    if (points > 0 && this.bottle.virusCount === 0) events.announce({ kind: 'cured' });
  }

  override dropLoosePieces(): Step {
    return new Dropping(this);
  }

  override nextPill(): Step {
    const { lines } = this.chain;
    this.chain = { viruses: 0, lines: [] };
    if (lines.length > 1) this.events.announce({ kind: 'combo', colours: lines });
    if (this.hail.waiting.length === 0) return super.nextPill();

    this.hail.fallInto(this.bottle, this.supply.taken);
    this.events.announce({ kind: 'pelted' });
    return new Dropping(this);
  }

  /** Holds the falling pill back for a count of three. */
  countIn(words: string): void {
    const { step } = this;
    if (step instanceof Steering) this.steps.changeTo(new CountingIn(this, words, step));
  }

  halt(words: string): void {
    this.steps.changeTo(new Halted(this, words));
  }

  loseLife(): void {
    this.livesLeft--;
    this.events.announce({ kind: 'life-lost' });
  }

  /** Sweeps the halves out, for another try at the viruses that are left. */
  tryAgain(): void {
    for (const { piece, position } of this.bottle.pieces()) {
      if (piece.kind === 'half') this.bottle.remove(position);
    }
    this.chain = { viruses: 0, lines: [] };
    this.steps.changeTo(new Steering(this));
  }
}
