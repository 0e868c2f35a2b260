import type { World } from '../../../framework/machinery/p5/world.ts';
import type { Light, LiveStates, Seen } from '../../../uml/viewer/live-states.ts';
import { classesOf, reachableFrom, type Place } from './live-objects.ts';

/** How often it looks for machines that the game has dropped, which none is ever told. */
const LOOK_MS = 250;
const MAX_MACHINES = 12;
const MAX_HISTORY = 20;

type Lit = Pick<LiveStates, 'has' | 'show'>;

/** What is known of one of a game's state machines. */
interface Followed {
  world?: World;
  state: object;
  /** Its first state, and then its latest ones, in order. */
  readonly history: Seen[];
  /** Where the game's fields last held it. */
  place?: Place;
}

/** Lights, in each diagram, the state of every machine that the game holds. */
export class StateLights {
  /** Oldest first. */
  private readonly machines = new Map<object, Followed>();
  private diagrams: readonly Lit[] = [];
  private isDue = false;

  constructor() {
    addEventListener('state', (event) => this.hear((event as CustomEvent).detail));
    setInterval(() => this.diagrams.length > 0 && this.light(), LOOK_MS);
  }

  /** What was heard before they came is not lost. */
  use(diagrams: readonly Lit[]): void {
    this.diagrams = diagrams;
    this.light();
  }

  private hear({ state, machine, world }: { state: object; machine: object; world?: World }): void {
    const followed = this.machines.get(machine) ?? { state, history: [] };
    this.machines.set(machine, followed);
    followed.state = state;
    followed.world ??= world;
    if (followed.history.push(seen(state)) > MAX_HISTORY) followed.history.splice(1, 1);
    // The game is halfway through its change, and may not hold a new machine yet.
    if (!this.isDue) queueMicrotask(() => this.light());
    this.isDue = true;
  }

  private light(): void {
    this.isDue = false;
    const held = this.held();
    for (const diagram of this.diagrams) {
      const its = held.filter((followed) => this.diagramOf(followed) === diagram);
      diagram.show(its.map((followed) => lightOf(followed, its)));
    }
    // A game may make machines without end.
    for (const [machine, followed] of this.machines) {
      if (this.machines.size > MAX_MACHINES && !held.includes(followed)) {
        this.machines.delete(machine);
      }
    }
  }

  /**
   * Those that a game reaches through its fields. A variable can't be looked into, so a machine
   * that no field has ever held counts until its game makes another of its kind.
   */
  private held(): Followed[] {
    const all = [...this.machines.values()];
    const games = new Set(all.flatMap(({ world }) => world?.game ?? []));
    const reached = [...games].map((game) => reachableFrom(game));
    return [...this.machines].flatMap(([machine, followed]) => {
      const place = reached.find((objects) => objects.has(machine))?.get(machine);
      if (place) return [Object.assign(followed, { place })];
      const isItsKind = (other: Followed): boolean =>
        other.world === followed.world && this.diagramOf(other) === this.diagramOf(followed);
      if (followed.place || all.findLast(isItsKind) !== followed) return [];
      reached.push(reachableFrom(machine));
      return [followed];
    });
  }

  /** Two machines may share a state's name, but hardly all the states that one has been through. */
  private diagramOf({ history }: Followed): Lit | undefined {
    const counts = this.diagrams.map(
      (diagram) => history.filter((state) => diagram.has(state)).length,
    );
    return counts.some(Boolean) ? this.diagrams[counts.indexOf(Math.max(...counts))] : undefined;
  }
}

function lightOf(followed: Followed, all: readonly Followed[]): Light {
  const games = [...new Set(all.map(({ world }) => world))];
  const rivals = all.filter(({ world }) => world === followed.world);
  const isUnique = (name?: string): boolean =>
    name !== undefined && rivals.filter((rival) => namesOf(rival).includes(name)).length === 1;
  const [own, path] = namesOf(followed);
  const whose = [own, ...(rivals.length > 1 ? [path] : [])].find(isUnique);
  const owner = [
    games.length > 1 ? `Game ${games.indexOf(followed.world) + 1}` : '',
    whose ?? (rivals.length > 1 ? `No. ${rivals.indexOf(followed) + 1}` : ''),
  ];
  const { state, history } = followed;
  return { owner: owner.join(' ').trim(), now: seen(state), before: history.at(-2) };
}

/** What a machine's holder calls itself, like "Player 2", and the way to it, like `players[1]`. */
function namesOf({ place }: Followed): [own?: string, path?: string] {
  const { holder, path } = place ?? {};
  const steps = path?.split('.').slice(1, -1);
  return [
    holder && !('join' in holder) ? nameOf(holder) : undefined,
    steps?.findLast((step) => step.includes('[')) ?? steps?.at(-1),
  ];
}

function seen(state: object): Seen {
  const classes = classesOf(state);
  return { classes, name: nameOf(state) ?? classes[0] ?? '' };
}

/** A getter may work it out, and may throw. */
function nameOf(object: object): string | undefined {
  try {
    const name: unknown = Reflect.get(object, 'name');
    return typeof name === 'string' && name !== '' ? name : undefined;
  } catch {
    return undefined;
  }
}
