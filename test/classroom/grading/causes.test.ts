import { stripVTControlCharacters } from 'node:util';
import { expect } from 'chai';
import { causeNote, NO_MESSAGE } from '../../../classroom/grader/grading/causes.ts';
import { linesText } from '../../../classroom/grader/grading/terminal.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { progressText } from '../../../classroom/student/progress.ts';
import { edited, gradeFiles } from '../../support/grading.ts';

const crash = (place) => ({ test: 'plays', kind: 'exception', message: 'It threw Oops', place });
const check = (message) => ({ test: 'counts', kind: 'assertion', message, expected: '1' });

function linesOf(failures) {
  return Object.entries(failures).map(([id, each]) => ({ id, failures: each }));
}

function notesOf(failures) {
  const lines = linesOf(failures);
  return lines.map((line) => causeNote(lines, line));
}

describe('lines that fail for one cause', () => {
  it('are told apart from those with a cause of their own', () => {
    const notes = notesOf({
      a: [crash('game.ts:3')],
      b: [],
      c: [crash('game.ts:9')],
      d: [crash('game.ts:3'), crash('game.ts:3')],
      e: [crash('game.ts:3'), check('The score')],
    });
    expect(notes).to.deep.equal([
      'The same cause also fails d, e.',
      undefined,
      undefined,
      'It fails for the same cause as a.',
      undefined,
    ]);
  });

  it('are not guessed from checks that have no words', () => {
    const notes = notesOf({ a: [check(NO_MESSAGE)], b: [check(NO_MESSAGE)] });
    expect(notes).to.deep.equal([undefined, undefined]);
  });

  it('show that cause once, to the student and the marker', async () => {
    const edit = ['shapes-game.ts', 'this.phases.current.draw(g);', "throw new Error('Oops');"];
    const only = ['drawn', 'remove', 'selectable'];
    const grade = await gradeFiles('noverlap', edited('noverlap', [edit]), { only });
    const note = 'The same cause also fails remove, selectable.';
    expect(stripVTControlCharacters(progressText(findLab('noverlap'), grade))).to.include(note);
    const [first, ...others] = linesText(grade.lines);
    expect(first).to.include('Oops').and.include(note);
    expect(others).to.deep.equal(
      ['remove', 'selectable'].map((id) => `${id}\n  It fails for the same cause as drawn.`),
    );
  });
});
