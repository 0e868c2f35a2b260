import {
  isPress,
  SaveFile,
  type Control,
  type Input,
  type SaveFormat,
  type Store,
  type Toggle,
} from '#framework';
import { VIRUSES } from '../../dr-mario-basic/contract.ts';
import { MAX_VIRUSES } from '../../dr-mario-basic/src/bottle/deal-viruses.ts';
import { CONTROLS } from '../contract.ts';
import { TOP_SPEED } from './rules/extra-rules.ts';

const VIRUS_SLIDER = { id: CONTROLS.viruses, label: 'Viruses', min: 4, max: MAX_VIRUSES };
const SPEED_SLIDER = { id: 'speed', label: 'Speed', min: 1, max: TOP_SPEED };
const DEAD_SWITCH = { id: 'dead-halves', label: 'Dead halves' };
const SOUND_SWITCH = 'sound';
const MUTE_KEY = 'KeyM';

export interface Choices {
  readonly viruses: number;
  readonly speed: number;
  readonly deadHalves: boolean;
  readonly sound: boolean;
}

const FORMAT: SaveFormat<Choices> = {
  key: 'dr-mario-extra.options',
  version: 1,
  empty: { viruses: VIRUSES, speed: 1, deadHalves: true, sound: true },
  parse(stored) {
    const { viruses = VIRUSES, speed, deadHalves, sound }: Record<string, unknown> = Object(stored);
    return {
      viruses: within(VIRUS_SLIDER, viruses),
      speed: within(SPEED_SLIDER, speed),
      deadHalves: deadHalves !== false,
      sound: sound !== false,
    };
  },
};

/** What the player has set. It lasts from one game to the next, and from one visit to the next. */
export class Options {
  private readonly file: SaveFile<Choices>;
  private choices: Choices;

  /** A setup's word on dead halves wins over the saved one. */
  constructor(store: Store, deadHalves?: boolean) {
    this.file = new SaveFile(store, FORMAT);
    const saved = this.file.load();
    this.choices = { ...saved, deadHalves: deadHalves ?? saved.deadHalves };
  }

  get chosen(): Choices {
    return this.choices;
  }

  handle(input: Input): void {
    if (isPress(input, MUTE_KEY)) this.choose({ sound: !this.choices.sound });
    if (input.type !== 'control') return;
    const { id, value } = input;
    if (id === VIRUS_SLIDER.id) this.choose({ viruses: within(VIRUS_SLIDER, value) });
    if (id === SPEED_SLIDER.id) this.choose({ speed: within(SPEED_SLIDER, value) });
    if (id === DEAD_SWITCH.id) this.choose({ deadHalves: value === true });
    if (id === SOUND_SWITCH) this.choose({ sound: value === true });
  }

  /** Those that are set before a game. */
  controls(): Control[] {
    const { viruses, speed, deadHalves } = this.choices;
    return [
      { kind: 'slider', ...VIRUS_SLIDER, value: viruses },
      { kind: 'slider', ...SPEED_SLIDER, value: speed },
      { kind: 'toggle', ...DEAD_SWITCH, value: deadHalves },
    ];
  }

  soundSwitch(label: string): Toggle {
    return { kind: 'toggle', id: SOUND_SWITCH, label, value: this.choices.sound };
  }

  private choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    this.file.update((saved) => ({ ...saved, ...change }));
  }
}

function within({ min, max }: { min: number; max: number }, value: unknown): number {
  return Math.min(max, Math.max(min, Math.round(Number(value)) || min));
}
