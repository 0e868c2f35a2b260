import { NO_P5, Refusal } from '../../../../framework/machinery/p5/refusals.ts';
import { World } from '../../../../framework/machinery/p5/world.ts';
import { useHeadlessP5 } from '../../canvas/headless-p5.ts';
import { host } from './host.ts';

/** Few tests draw more games than this. */
const SPARE_SKETCHES = 4;

function refuse(): never {
  throw new Refusal(NO_P5);
}

/** Gives what `import p5 from 'p5'` gets. */
export const p5 = useHeadlessP5(host.loadP5 ?? refuse, host);

/** What this makes is in the memory that each test starts from, and so is made only once. */
export function prepareP5(): void {
  p5();
  const { createSketch } = World;
  const spares = Array.from({ length: SPARE_SKETCHES }, () => createSketch(World.still()));
  World.createSketch = (world) => {
    const spare = spares.pop();
    spare?.join(world);
    return spare ?? createSketch(world);
  };
}
