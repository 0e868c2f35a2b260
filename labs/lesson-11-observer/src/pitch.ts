import type { Control, Graphics, Input } from '#framework';
import { CANVAS, type BallGame, type Snapshot } from '../contract.ts';
import { drawBall, drawStadium } from '../given/art.ts';
import { Ball } from './ball.ts';
import { Crowd } from './crowd.ts';
import { Medals } from './medals.ts';
import { Scoreboard } from './scoreboard.ts';

export class Pitch implements BallGame {
  readonly size = CANVAS;
  private readonly scoreboard = new Scoreboard();
  private readonly crowd = new Crowd();
  private readonly medals = new Medals();
  private readonly ball = new Ball();

  constructor() {
    this.ball.attach(this.scoreboard);
    this.ball.attach(this.crowd);
    this.ball.attach(this.medals);
  }

  handle(input: Input): void {
    if (input.type === 'pointerDown') this.ball.kickAt(input);
  }

  tick(ms: number): void {
    this.ball.move(ms);
  }

  draw(g: Graphics): void {
    drawStadium(g, this.scoreboard.kicks, this.crowd.mood, this.medals.count);
    drawBall(g, this.ball.location);
  }

  controls(): Control[] {
    return [];
  }

  snapshot(): Snapshot {
    return {
      ball: this.ball.location,
      kicks: this.scoreboard.kicks,
      mood: this.crowd.mood,
      medals: this.medals.count,
    };
  }
}
