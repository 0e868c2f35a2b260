import {
  distance,
  type Control,
  type Graphics,
  type Input,
  type Point,
  type Random,
} from '#framework';
import { CANVAS, type GhostGame, type Snapshot } from '../contract.ts';
import { drawCrypt } from '../given/art.ts';
import { spotFarFrom, towards } from '../given/places.ts';
import { Ghost } from './ghost.ts';

const SPEED = 0.2;
const REACH = 22;

export class Crypt implements GhostGame {
  readonly size = CANVAS;
  private readonly ghosts = [
    new Ghost({ x: 60, y: 70 }, 'chaser'),
    new Ghost({ x: 60, y: 150 }, 'guard'),
    new Ghost({ x: 340, y: 340 }, 'mirror'),
  ];
  private player: Point = { x: 150, y: 300 };
  private pointer = this.player;
  private score = 0;

  constructor(
    private readonly random: Random,
    private candle: Point,
  ) {}

  handle(input: Input): void {
    if (input.type === 'pointerMove' || input.type === 'pointerDown') this.pointer = input;
  }

  tick(ms: number): void {
    this.player = towards(this.player, this.pointer, SPEED * ms);
    for (const ghost of this.ghosts) {
      ghost.move(ms, this.player, this.candle);
      if (distance(ghost.location, this.player) < REACH) this.score = 0;
    }
    if (distance(this.candle, this.player) < REACH) this.collectCandle();
  }

  draw(g: Graphics): void {
    drawCrypt(g, this.player, this.candle, this.score);
    for (const ghost of this.ghosts) ghost.draw(g);
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    const ghosts = this.ghosts.map(({ location, colour }) => ({ location, colour }));
    return { player: this.player, candle: this.candle, ghosts, score: this.score };
  }

  private collectCandle(): void {
    this.score += 1;
    this.candle = spotFarFrom(this.player, this.random);
  }
}
