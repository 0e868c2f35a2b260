import type { Control, Input } from '#framework';
import { VIRUSES } from '../../dr-mario-basic/contract.ts';
import { MAX_VIRUSES } from '../../dr-mario-basic/src/bottle/deal-viruses.ts';
import { CONTROLS } from '../contract.ts';
import { TOP_SPEED } from './rules/extra-rules.ts';

const VIRUS_SLIDER = { id: CONTROLS.viruses, label: 'Viruses', min: 4, max: MAX_VIRUSES };
const SPEED_SLIDER = { id: 'speed', label: 'Speed', min: 1, max: TOP_SPEED };
const DEAD_SWITCH = { id: 'dead-halves', label: 'Dead halves' };

/** What the player sets before a game. It lasts from one game to the next. */
export class Options {
  private viruses = VIRUSES;
  private speed = 1;

  constructor(private deadHalves: boolean) {}

  get chosen(): { viruses: number; speed: number; deadHalves: boolean } {
    return { viruses: this.viruses, speed: this.speed, deadHalves: this.deadHalves };
  }

  handle(input: Input): void {
    if (input.type !== 'control') return;
    if (input.id === VIRUS_SLIDER.id) this.viruses = within(VIRUS_SLIDER, Number(input.value));
    if (input.id === SPEED_SLIDER.id) this.speed = within(SPEED_SLIDER, Number(input.value));
    if (input.id === DEAD_SWITCH.id) this.deadHalves = input.value === true;
  }

  controls(): Control[] {
    return [
      { kind: 'slider', ...VIRUS_SLIDER, value: this.viruses },
      { kind: 'slider', ...SPEED_SLIDER, value: this.speed },
      { kind: 'toggle', ...DEAD_SWITCH, value: this.deadHalves },
    ];
  }
}

function within({ min, max }: { min: number; max: number }, value: number): number {
  return Math.min(max, Math.max(min, Math.round(value) || min));
}
