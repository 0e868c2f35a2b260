// This game began as a p5 sketch:
//
//   function draw() {
//     starY += 4;
//     basketX = mouseX;
//     if (starY > BASKET_Y && Math.abs(starX - basketX) < BASKET_WIDTH / 2) {
//       score += 1;
//       newStar();
//     }
//     fill('white');
//     textSize(24);
//     text('Stars: ' + score, 20, 40);
//   }
//
// You change only BASKET_WIDTH, and the insides of tick, handle and draw.
// You can ignore the rest for now, such as `import type`, `??` and `=>`.
import type { Graphics, Input, Services } from '#framework';
import { BASKET_Y, CANVAS, FALL_SPEED, type Setup, type StarGame } from '../contract.ts';
import { drawBasket, drawSky, drawStar } from '../given/art.ts';

const BASKET_WIDTH = 10;

export function createGame(services: Services, setup: Setup = {}): StarGame {
  let starX = setup.starX ?? 120;
  let starY = 80;
  let basketX = 200;
  let score = 0;

  function newStar(): void {
    starX = services.random.between(30, CANVAS.width - 30);
    starY = 0;
  }

  // The game is this object. A function inside an object, such as tick, is called a method.
  return {
    size: CANVAS,

    tick(ms: number) {
      // Make the star fall here, and later catch it.

      if (starY > CANVAS.height) newStar();
    },

    handle(input: Input) {
      // Steer the basket here.
    },

    draw(g: Graphics) {
      drawSky(g);
      drawStar(g, starX, starY);
      drawBasket(g, basketX, BASKET_WIDTH);
      // Show the score here.
    },

    controls: () => [],
    snapshot: () => ({ starY, basketX, basketWidth: BASKET_WIDTH, score }),
  };
}
