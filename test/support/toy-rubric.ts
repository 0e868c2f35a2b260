import { Grader } from '../../classroom/grader/grading/grader.ts';
import { readLab } from '../../classroom/project/lab.ts';
import { tempFolder } from './arcade.ts';

/** A grader for a lab that is only this rubric. It has `expect`, and the whole kit as `kit`. */
export async function graderWith(rubric, files = {}) {
  const folder = tempFolder({
    'lab.json': JSON.stringify({ title: 'T', summary: '', order: 1, submission: 'T', exports: [] }),
    ...files,
    'contract.ts': '',
    'rubric/a.rubric.ts': `import { expect } from 'chai'; import * as kit from '#rubric';
      const { GameDriver, line, solution, z } = kit; ${rubric}`,
  });
  return Grader.for(readLab(folder));
}

export function gradeCode(grader, code) {
  const files = new Map([[`${grader.lab.id}/src/index.ts`, Buffer.from(code)]]);
  return grader.grade(files, { seed: 1 });
}

/** Runs one test on this code, and gives how it failed, if it did. */
export async function failureOf(test, code) {
  const grader = await graderWith(`line('a', 1, 'A', () => it('a', () => { ${test} }));`);
  const grade = await gradeCode(grader, code);
  if (grade.status !== 'graded') throw new Error(grade.cause);
  return grade.lines[0].failures[0];
}
