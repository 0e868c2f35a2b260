import type { Control, Input } from '#framework';
import { DrMario } from '../../dr-mario-basic/src/dr-mario.ts';
import type { ExtraGame, Snapshot } from '../contract.ts';
import type { ExtraFactory } from './extra-factory.ts';

/** Adds what every screen shares: the mute switch and the high scores. */
export class ExtraDrMario extends DrMario implements ExtraGame {
  constructor(private readonly factory: ExtraFactory) {
    super(factory);
  }

  override handle(input: Input): void {
    this.factory.sounds.handle(input);
    super.handle(input);
  }

  override controls(): readonly Control[] {
    return [...super.controls(), this.factory.sounds.control()];
  }

  override snapshot(): Snapshot {
    return { ...super.snapshot(), highScores: this.factory.highScores.entries };
  }
}
