import type { Input } from '#framework';
import type { Connection } from '../../grader/sandbox/connection.ts';
import {
  TOOLS,
  type GameOptions,
  type Outline,
  type Request,
  type Response,
} from '../../grader/sandbox/protocol.ts';
import { inWords, type Move, type Parting } from './parting.ts';

/** A game that a test made, with all that the test did to it. */
export interface PlayedGame {
  readonly test: string;
  readonly options: GameOptions;
  readonly moves: Move[];
  /** The contract's fields of a snapshot, once the test has read one. */
  outline?: Outline;
}

/** Something that a test did or asked, as it crossed the bridge. */
interface Exchange {
  readonly request: string;
  readonly response: string;
  readonly game?: PlayedGame;
  /** How many moves that game had had. */
  readonly moveCount?: number;
}

/**
 * All that a solution told a rubric's tests, random play included: each snapshot, and the result of
 * each call. Pictures, controls and sounds are the look, and are left out.
 */
export class Transcript {
  readonly games: PlayedGame[] = [];
  private readonly tests: { title: string; exchanges: Exchange[] }[] = [];

  readonly onTest = (title: string, connection: Connection): void => {
    const exchanges: Exchange[] = [];
    const games = new Map<unknown, PlayedGame>();
    const outlines = new Map<unknown, Outline>();
    let isSwitchedOff = false;
    this.tests.push({ title, exchanges });

    connection.listener = (request, response) => {
      const [, target, member, [value], outline] = requestIn(request);
      const game = games.get(target);
      if (target === TOOLS && member !== 'apply') {
        if (member === 'switchOff' || member === 'switchOn') isSwitchedOff = member === 'switchOff';
        if (member === 'keep') outlines.set(valueIn(response), value as Outline);
        if (member !== 'createGame') return;
        const made: PlayedGame = { test: title, options: value as GameOptions, moves: [] };
        games.set(valueIn(response), made);
        this.games.push(made);
      } else if (game && member === 'snapshot') game.outline = outlines.get(outline);
      else if (game && ['handle', 'tick'].includes(member)) {
        game.moves.push(value as Input | number);
      } else if (game) return;
      // Nobody plays a game whose pattern is switched off.
      if (!isSwitchedOff) {
        exchanges.push({ request, response, game, moveCount: game?.moves.length });
      }
    };
  };

  /** The titles of the tests that asked a mutant other questions than they asked here. */
  testsAstrayIn(mutant: Transcript): Set<string> {
    const askedIn = ({ tests }: Transcript, title: string): string =>
      tests
        .filter((test) => test.title === title)
        .flatMap(({ exchanges }) => exchanges.map(({ request }) => request))
        .join();
    const titles = mutant.tests.map(({ title }) => title);
    return new Set(titles.filter((title) => askedIn(this, title) !== askedIn(mutant, title)));
  }

  /** Where a mutant first gave another answer to the same question. */
  partingFrom(mutant: Transcript): Parting | undefined {
    const waiting = [...mutant.tests];
    for (const { title, exchanges } of this.tests) {
      const index = waiting.findIndex((test) => test.title === title);
      const others = index < 0 ? [] : (waiting.splice(index, 1)[0]?.exchanges ?? []);
      for (const [at, { request, response, game, moveCount }] of exchanges.entries()) {
        const other = others[at];
        // What the test saw of the look has sent it another way.
        if (other?.request !== request) break;
        if (other.response === response || requestIn(request)[2] === 'createGame') continue;
        const [reference, changed] = [response, other.response].map(valueIn);
        // Two failures differ in their stacks alone.
        if (JSON.stringify(reference) === JSON.stringify(changed)) continue;
        const moves = game
          ? inWords(game.moves.slice(0, moveCount))
          : callsIn(exchanges.slice(0, at + 1));
        const setup = game?.options.setup;
        return { during: `the test ${title}`, setup, moves, reference, mutant: changed };
      }
    }
    return undefined;
  }
}

/** The last exchange in words, after the earlier calls of the same object of the solution's. */
function callsIn(exchanges: readonly Exchange[]): string[] {
  const requests = exchanges.map(({ request }) => requestIn(request));
  const [, holder] = requests.at(-1) ?? [];
  const earlier = requests
    .slice(0, -1)
    .filter(([action, target]) => action !== 'get' && target === holder);
  return [...(Number(holder) > TOOLS ? earlier : []), ...requests.slice(-1)].map(
    ([action, , member, values]) =>
      action === 'get' ? member : `${member}(${JSON.stringify(values).slice(1, -1)})`,
  );
}

function requestIn(text: string): Request {
  return JSON.parse(text.replace(/^\$/, ''));
}

function valueIn(text: string): unknown {
  const { value, thrown }: Response = JSON.parse(text);
  return thrown ? `It threw ${thrown.message}` : value;
}
