import type { Point } from '#framework';
import { GREEN, PINK, RED, SCARED } from '../contract.ts';
import { awayFrom, opposite } from '../given/places.ts';
import { Tactic, type Scene } from '../given/tactic.ts';

export class Chase extends Tactic {
  readonly colour = RED;

  aim(scene: Scene): Point {
    return scene.player;
  }
}

export class Guard extends Tactic {
  readonly colour = GREEN;

  aim(scene: Scene): Point {
    return scene.candle;
  }
}

export class Mirror extends Tactic {
  readonly colour = PINK;

  aim(scene: Scene): Point {
    return opposite(scene.player);
  }
}

export class Flee extends Tactic {
  readonly colour = SCARED;

  aim(scene: Scene): Point {
    return awayFrom(scene.player, scene.ghost);
  }
}
