import { expect } from 'chai';
import { evidence, expectEvidence, hint, line } from '#rubric';
import { KEYS } from '../contract.ts';
import { LONGEST_MS, open } from './driver.ts';

line('state', 3, "The game's phases use the State pattern", () => {
  hint(
    'Write a subclass of State for each phase, keep them in one StateMachine, and pass each input to machine.current.handle().',
  );

  it('changes state to pause and to resume, and the new state gets the input', () => {
    const game = open({ watch: true }).begin();
    evidence();
    game.pause();
    game.tap(KEYS.left);
    const pausing = evidence();
    game.resume();
    game.tap(KEYS.left);
    const resuming = evidence();

    const seen = [...pausing, ...resuming];
    const pauses = pausing.filter(({ kind }) => kind === 'state-entered');
    const resumes = resuming.filter(
      ({ kind, owner, item }) =>
        kind === 'state-entered' &&
        pauses.some((pause) => pause.owner === owner && pause.item !== item),
    );
    const gotInput = ({ item }: { item?: number }): boolean =>
      seen.some((event) => event.kind === 'state-input' && event.item === item);
    expectEvidence(pauses.length > 0, 'no StateMachine changed its state when P was pressed.');
    expectEvidence(
      resumes.length > 0,
      'that StateMachine did not change again when the pause ended.',
    );
    expectEvidence(pauses.some(gotInput), "the paused state's handle() was never called.");
    expectEvidence(
      resumes.some(gotInput),
      "after the pause, the state's handle() was never called.",
    );
  });
});

line('iterator', 2, 'The board is walked with an Iterator', () => {
  hint(
    'Write a subclass of BaseIterator that hands out the cells, and loop over it when you draw the board.',
  );

  it('calls next() while it draws or ticks', () => {
    const game = open({ board: '3 ...rb...', pills: ['YY'], watch: true }).begin();
    expect(game.viruses.length, 'The board should hold the two viruses of the setup').to.equal(2);
    const hasWalked = (): boolean =>
      evidence().some(
        ({ kind, during }) => kind === 'iterator-next' && (during === 'draw' || during === 'tick'),
      );

    game.frame();
    if (hasWalked()) return;
    // Perhaps it walks the board only when a pill lands.
    game.wait(4 * LONGEST_MS.row);
    expectEvidence(hasWalked(), 'next() of a BaseIterator never ran during draw() or tick().');
  });
});
