import { expect } from 'chai';
import {
  dependsOn,
  expectEvidence,
  hint,
  line,
  taughtIn,
  orFailure,
  type PatternPart,
} from '#rubric';
import { KEYS } from '../contract.ts';
import { FAR_VIRUS, LONGEST_MS, open, type Driver, type Scene } from './driver.ts';
import { stateAndPicture, tryToBegin, waitForNextPill } from './pattern-play.ts';

const CHANGES_OF_STATE: PatternPart = { base: 'StateMachine', method: 'changeTo' };
const STATES_METHODS: PatternPart = { base: 'State', method: 'join', how: 'ignore-subclass' };
const EVERY_ITEM: PatternPart = { base: 'BaseIterator', method: 'next', how: 'repeat' };

line('state', 3, "The game's phases use the State pattern", () => {
  taughtIn('lesson-06-state');
  hint(
    'Write a subclass of State for each phase, keep them in one StateMachine, and leave input, time and drawing to machine.current.',
  );

  function begun(): Driver {
    const game = open({ board: FAR_VIRUS, pills: ['RY'] });
    tryToBegin(game);
    return game;
  }

  function afterP(game: Driver): unknown {
    game.tap(KEYS.pause);
    game.wait(LONGEST_MS.row);
    return stateAndPicture(game);
  }

  function fromTheStart(switchOff: () => void): unknown {
    switchOff();
    const game = begun();
    return [stateAndPicture(game), orFailure(() => [afterP(game), afterP(game)])];
  }

  it('needs its StateMachine to pause, and its states to play', () => {
    const game = begun();
    expect(game.phase, 'After Start, the phase should change').not.to.equal('welcome');
    orFailure(() => game.tap(KEYS.pause));

    if (game.phase === 'paused') {
      const pauses = dependsOn(CHANGES_OF_STATE, (switchOff) => {
        const other = begun();
        switchOff();
        return orFailure(() => afterP(other));
      });
      expectEvidence(pauses, 'it pauses just the same when StateMachine.changeTo() does nothing.');
    } else if (!dependsOn(CHANGES_OF_STATE, fromTheStart)) {
      // Start may show the pattern while the pause is broken. Without either, there is none yet.
      expect(game.phase, 'P should pause the game').to.equal('paused');
    }
    expectEvidence(
      dependsOn(STATES_METHODS, fromTheStart),
      "it plays just the same without the methods of its states. Let each State do its phase's work.",
    );
  });
});

line('iterator', 2, 'The board is walked with an Iterator', () => {
  taughtIn('lesson-08-iterator');
  hint(
    'Write a subclass of BaseIterator that hands out the cells, and loop over it when you draw the board.',
  );

  /** Whichever way an iterator goes, one that skips misses a piece of these. */
  const BLOCK: Scene = { board: '7 .BRY.... 8 .ryb.... 9 .ybr.... 10 .bry....', pills: ['YY'] };
  /** Perhaps it walks the board only to stop a pill, to find a match or to count the viruses. */
  const LANDINGS: readonly Scene[] = [
    { board: '3 ...r....\n4 ...r....\n5 ...r....\n15 b.......', pills: ['RY', 'BB'] },
    { board: '3 ....r...\n4 ....r...\n5 ....r...\n14 .b......', pills: ['YR', 'BB'] },
    { board: '4 ...r....\n5 ...r....\n6 ...r....\n15 .b......', pills: ['RY', 'BB'] },
  ];

  function differs(scene: Scene, play: (game: Driver) => void = () => {}): boolean {
    return dependsOn(EVERY_ITEM, (switchOff) => {
      switchOff();
      return orFailure(() => {
        const game = open(scene);
        tryToBegin(game);
        play(game);
        return stateAndPicture(game);
      });
    });
  }

  it('looks or plays differently when the iterator skips items', () => {
    if (
      differs(BLOCK) ||
      LANDINGS.some((scene) => differs(scene, waitForNextPill)) ||
      differs({})
    ) {
      return;
    }
    const game = open(BLOCK).begin();
    expect(game.viruses.length, 'The board should hold the nine viruses of the setup').to.equal(9);
    game.expectPill();
    expectEvidence(false, 'it is just the same when next() of a BaseIterator skips items.');
  });
});
