import type { Control, Input } from '#framework';
import { DrMario } from '../../dr-mario-basic/src/dr-mario.ts';
import type { ExtraGame, Snapshot } from '../contract.ts';
import type { ExtraFactory } from './extra-factory.ts';

/** Adds what every screen shares: the options and the high scores. */
export class ExtraDrMario extends DrMario implements ExtraGame {
  constructor(private readonly factory: ExtraFactory) {
    super(factory);
  }

  override handle(input: Input): void {
    this.factory.options.handle(input);
    super.handle(input);
  }

  override controls(): readonly Control[] {
    const { options, advice } = this.factory;
    return [...super.controls(), options.soundSwitch(advice.sound)];
  }

  override snapshot(): Snapshot {
    return { ...super.snapshot(), highScores: this.factory.highScores.entries };
  }
}
