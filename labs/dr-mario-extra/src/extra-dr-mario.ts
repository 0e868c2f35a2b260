import type { Control, Input } from '#framework';
import { DrMario } from '../../dr-mario-basic/src/dr-mario.ts';
import type { ExtraGame, Snapshot } from '../contract.ts';
import type { ExtraCabinet } from './extra-cabinet.ts';

/** Adds what every screen shares: the mute switch and the high scores. */
export class ExtraDrMario extends DrMario implements ExtraGame {
  constructor(private readonly cabinet: ExtraCabinet) {
    super(cabinet);
  }

  override handle(input: Input): void {
    this.cabinet.jukebox.handle(input);
    super.handle(input);
  }

  override controls(): readonly Control[] {
    return [...super.controls(), this.cabinet.jukebox.control()];
  }

  override snapshot(): Snapshot {
    return { ...super.snapshot(), highScores: this.cabinet.highScores.entries };
  }
}
