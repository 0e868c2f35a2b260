import type { Light, LiveStates } from '../../../uml/viewer/live-states.ts';
import { FollowedMachine } from './followed-machine.ts';

/** How often it looks for machines that the game has dropped. */
const LOOK_MS = 150;
const MAX_MACHINES = 12;

/** Lights, in each diagram, the state of every machine that the game is using. */
export class StateLights {
  private readonly known = new WeakMap<object, FollowedMachine>();
  /** Oldest first. */
  private readonly machines: FollowedMachine[] = [];
  private diagrams: readonly LiveStates[] = [];
  private isDue = false;

  constructor(diagrams: Promise<LiveStates[]>) {
    void diagrams.then((loaded) => {
      this.diagrams = loaded;
      this.light();
      setInterval(() => this.light(), LOOK_MS);
    });
  }

  hear(state: object, object: object): void {
    const { machines } = this;
    const machine = this.known.get(object) ?? new FollowedMachine(object);
    this.known.set(object, machine);
    machine.enter(state);
    if (!machines.includes(machine)) machines.push(machine);
    // The game is halfway through its change, and may not hold a new machine yet.
    if (!this.isDue) queueMicrotask(() => this.light());
    this.isDue = true;
  }

  private light(): void {
    const { machines } = this;
    this.isDue = false;
    // A game may make machines without end. The oldest that are out of use are let go.
    while (machines.length > MAX_MACHINES) {
      machines.splice(
        machines.findIndex((machine) => !machine.isInUse(false)),
        1,
      );
    }
    for (const diagram of this.diagrams) {
      const its = machines.filter((machine) => this.diagramOf(machine) === diagram);
      const inUse = its.filter((machine) => machine.isInUse(machine === its.at(-1)));
      diagram.show(inUse.map((machine) => lightOf(machine, inUse)));
    }
  }

  /** Two machines may share a state's name, but hardly all the states that one has been through. */
  private diagramOf({ history }: FollowedMachine): LiveStates | undefined {
    const counts = this.diagrams.map(
      (diagram) => history.filter((seen) => diagram.has(seen)).length,
    );
    return counts.some(Boolean) ? this.diagrams[counts.indexOf(Math.max(...counts))] : undefined;
  }
}

function lightOf(machine: FollowedMachine, all: readonly FollowedMachine[]): Light {
  const games = [...new Set(all.map(({ world }) => world))];
  const rivals = all.filter(({ world }) => world === machine.world);
  const isUnique = (name?: string): boolean =>
    name !== undefined &&
    rivals.filter(({ owner, path }) => owner === name || path === name).length === 1;
  const whose = [machine.owner, ...(rivals.length > 1 ? [machine.path] : [])].find(isUnique);
  const owner = [
    games.length > 1 ? `Game ${games.indexOf(machine.world) + 1}` : '',
    whose ?? (rivals.length > 1 ? `No. ${rivals.indexOf(machine) + 1}` : ''),
  ];
  return { owner: owner.join(' ').trim(), now: machine.now, before: machine.history.at(-2) };
}
