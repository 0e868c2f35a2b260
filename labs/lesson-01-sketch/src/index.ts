import type { Graphics, Input, Services } from '#framework';
import { BASKET_Y, CANVAS, FALL_SPEED, type Setup, type StarGame } from '../contract.ts';
import { drawBasket, drawSky, drawStar } from '../given/art.ts';

const BASKET_WIDTH = 80;

export function createGame(services: Services, setup: Setup = {}): StarGame {
  let starX = setup.starX ?? 120;
  let starY = 80;
  let basketX = 200;
  let score = 0;

  function newStar(): void {
    starX = services.random.between(30, CANVAS.width - 30);
    starY = 0;
  }

  return {
    size: CANVAS,

    tick(ms: number) {
      starY += FALL_SPEED * ms;
      if (starY > BASKET_Y && Math.abs(starX - basketX) < BASKET_WIDTH / 2) {
        score += 1;
        newStar();
      }
      if (starY > CANVAS.height) newStar();
    },

    handle(input: Input) {
      if (input.type === 'pointerMove') basketX = input.x;
    },

    draw(g: Graphics) {
      drawSky(g);
      drawStar(g, starX, starY);
      drawBasket(g, basketX, BASKET_WIDTH);
      g.fill('white');
      g.textSize(24);
      g.text('Stars: ' + score, 20, 40);
    },

    controls: () => [],
    snapshot: () => ({ starY, basketX, basketWidth: BASKET_WIDTH, score }),
  };
}
