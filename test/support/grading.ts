import { expect } from 'chai';
import { Graders } from '../../classroom/grader/node/graders.ts';
import { findLab } from '../../classroom/project/lab.ts';
import { labFiles } from '../../classroom/grader/node/lab-files.ts';

const graders = new Graders();

export function graderFor(id) {
  return graders.for(findLab(id));
}

export async function gradeFiles(id, files, options = {}) {
  return (await graderFor(id)).grade(files, { seed: 1, ...options });
}

/**
 * A lab's reference solution with some edits. An edit is `[file, from, to]`, where `from` is a string
 * or a pattern that must occur, or `[file, text]` for a whole file. A file is relative to src/.
 */
export function edited(id, edits = [], base = labFiles(findLab(id))) {
  const files = new Map(base);
  for (const [name, from, to] of edits) {
    const path = new URL(name, `file:///${id}/src/`).pathname.slice(1);
    if (to === undefined) {
      files.set(path, Buffer.from(from));
      continue;
    }
    const text = Buffer.from(files.get(path) ?? '').toString();
    const changed = text.replace(from, to);
    if (changed === text) throw new Error(`${path} does not hold ${String(from)}`);
    files.set(path, Buffer.from(changed));
  }
  return files;
}

export function lostLines(grade) {
  expect(grade.status, grade.cause).to.equal('graded');
  return grade.lines.filter(({ earned, points }) => earned < points).map(({ id }) => id);
}
