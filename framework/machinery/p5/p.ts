import type { Graphics } from '../../game/graphics.ts';
import { Refusal } from './refusals.ts';
import { World } from './world.ts';

/** The running game's p5, for use outside `draw`: `p.dist(...)`, `p.random(...)`, `p.mouseX`. */
export const p: Graphics = new Proxy(Object.create(null), {
  get(_, name) {
    const world = World.active;
    if (name === 'width' || name === 'height') {
      if (world.size) return world.size[name];
      throw new Refusal(`p.${name} is not known yet. Call p.createCanvas(width, height) first.`);
    }
    const member: unknown = Reflect.get(world.sketch.g, name);
    if (typeof member !== 'function') return member;
    // It looks the game up at each call, so that `const { random } = p` serves every game.
    return (...values: unknown[]): unknown => Reflect.apply(member, World.active.sketch.g, values);
  },
  set: (_, name, value) => Reflect.set(World.active.sketch.g, name, value),
});
