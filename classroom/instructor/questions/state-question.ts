import type { Input, Random } from '#framework';
import type { ModelType } from '../../../uml/model.ts';
import type { GuardedSubject } from '../../grader/grading/run-rubric.ts';
import { controlsOf } from '../../grader/rubric/game-driver.ts';
import { isSolutionsFault } from '../../grader/rubric/patterns.ts';
import type { Move } from '../../grader/rubric/trial.ts';
import { TOOLS, type PatternCall } from '../../grader/sandbox/protocol.ts';
import type { Press, StateQuestion } from './talk.ts';

/** A student can follow so many in their head. */
const MOST_PRESSES = 3;

/** Where some presses lead in a new game, with no time passing. */
interface Way {
  readonly presses: readonly Press[];
  /** The classes of the states that the last one enters, or the game's start if there is none. */
  readonly entered: readonly string[];
  /** The buttons that the game then offers. */
  readonly offered: readonly Press[];
}

/** Tries the keys that the rubric `played` and the game's own buttons, and asks about one that enters a single new state. */
export async function stateQuestion(
  subject: GuardedSubject,
  played: readonly Move[],
  own: readonly ModelType[],
  random: Random,
): Promise<StateQuestion | undefined> {
  const known = played.flatMap((move) =>
    'input' in move && move.input.type === 'keyDown' ? move.input.key : [],
  );
  const keys = [...new Set(known)].map((key) => ({ key }));
  const ways = [await follow(subject, [])];
  // The list grows as it is walked.
  for (const { presses, offered } of ways) {
    for (const press of presses.length < MOST_PRESSES ? [...keys, ...offered] : []) {
      const way = await follow(subject, [...presses, press]);
      const isNew = (name: string): boolean => !ways.some(({ entered }) => entered.includes(name));
      if (way.entered.some(isNew)) ways.push(way);
    }
  }
  const questions = ways.slice(1).flatMap(({ presses, entered }): StateQuestion[] => {
    const [type, namesake] = own.filter(({ name }) => name === entered[0]);
    if (!type || namesake || entered.length > 1) return [];
    const answer = { name: type.name, file: type.file, line: type.firstLine };
    return [{ kind: 'state', presses, answer }];
  });
  return random.shuffled(questions)[0];
}

async function follow(subject: GuardedSubject, presses: readonly Press[]): Promise<Way> {
  const connection = await subject.connect();
  try {
    return subject.guard(() => {
      const list = connection.copy(TOOLS, 'watchCalls', { base: 'State', method: 'join' });
      const joined = (): PatternCall[] =>
        [connection.copy(TOOLS, 'callsIn', list) ?? []].flat() as PatternCall[];
      const game = Number(connection.copy(TOOLS, 'createGame', { seed: subject.seed }));
      let before = 0;
      for (const press of presses) {
        before = joined().length;
        for (const input of inputsOf(press)) connection.copy(game, 'handle', input);
      }
      const entered = joined()
        .slice(before)
        .map(({ className }) => className);
      const offered = controlsOf(connection, game).flatMap((control) =>
        control.kind === 'button' && !control.disabled
          ? { id: control.id, label: control.label }
          : [],
      );
      return { presses, entered, offered };
    });
  } catch (error) {
    if (isSolutionsFault(error)) return { presses, entered: [], offered: [] };
    throw error;
  }
}

function inputsOf(press: Press): Input[] {
  if ('id' in press) return [{ type: 'control', id: press.id }];
  return (['keyDown', 'keyUp'] as const).map((type) => ({ type, key: press.key, repeat: false }));
}
