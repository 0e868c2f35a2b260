import type { Graphics, Point } from '#framework';
import { GREEN, PINK, RED } from '../contract.ts';
import { drawGhost } from '../given/art.ts';
import { opposite, towards } from '../given/places.ts';
import type { Scene } from '../given/tactic.ts';

const SPEED = 0.06;

export class Ghost {
  constructor(
    private place: Point,
    private readonly kind: 'chaser' | 'guard' | 'mirror',
  ) {}

  get location(): Point {
    return this.place;
  }

  get colour(): string {
    switch (this.kind) {
      case 'chaser':
        return RED;
      case 'guard':
        return GREEN;
      case 'mirror':
        return PINK;
    }
  }

  move(ms: number, player: Point, candle: Point): void {
    const aim = this.aim({ ghost: this.place, player, candle });
    this.place = towards(this.place, aim, SPEED * ms);
  }

  draw(g: Graphics): void {
    drawGhost(g, this.place, this.colour);
  }

  private aim(scene: Scene): Point {
    switch (this.kind) {
      case 'chaser':
        return scene.player;
      case 'guard':
        return scene.candle;
      case 'mirror':
        return opposite(scene.player);
    }
  }
}
