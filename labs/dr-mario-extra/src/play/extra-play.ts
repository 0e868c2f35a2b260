import type { PieceColour } from '../../../dr-mario-basic/contract.ts';
import type { Run } from '../../../dr-mario-basic/src/bottle/runs.ts';
import type { PillSupply } from '../../../dr-mario-basic/src/pill/pill-supply.ts';
import type { Pill } from '../../../dr-mario-basic/src/pill/pill.ts';
import { Play } from '../../../dr-mario-basic/src/play/play.ts';
import type { PlayState } from '../../../dr-mario-basic/src/play/play-state.ts';
import type { Cell } from '../../contract.ts';
import type { ExtraRules } from '../rules/extra-rules.ts';
import { AnnouncingProxy } from './announcing-proxy.ts';
import { Dropping } from './dropping.ts';
import { Garbage } from './garbage.ts';
import { PlayEvents } from './play-events.ts';

/** A bottle with a score and lives, which announces all that happens in it. */
export class ExtraPlay extends Play {
  readonly garbage = new Garbage();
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

  override dropLoosePieces(): PlayState {
    return new Dropping(this);
  }

  override nextPill(): PlayState {
    const { lines } = this.chain;
    this.chain = { viruses: 0, lines: [] };
    if (lines.length > 1) this.events.announce({ kind: 'combo', colours: lines });
    if (this.garbage.waiting.length === 0) return super.nextPill();

    this.garbage.fallInto(this.bottle, this.supply.taken);
    this.events.announce({ kind: 'garbage' });
    return new Dropping(this);
  }

  loseLife(): void {
    this.livesLeft--;
    this.events.announce({ kind: 'life-lost' });
  }

  /** Takes the halves out, and leaves the viruses. */
  sweep(): void {
    for (const { piece, position } of this.bottle.pieces()) {
      if (piece.kind === 'half') this.bottle.remove(position);
    }
    this.chain = { viruses: 0, lines: [] };
  }
}
