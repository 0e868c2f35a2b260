// Stands in for '#diagrams' in a lab's page. It is bundled with the game's own framework.
import { StateMachine } from '#framework';
import { World } from '../../../../framework/machinery/p5/world.ts';

/** A frame has no site around it. */
export function linkToSite(): string {
  return '';
}

export function showDiagrams(): void {
  StateMachine.addListener((state, machine) =>
    dispatchEvent(new CustomEvent('state', { detail: { state, machine, world: World.current } })),
  );
}
