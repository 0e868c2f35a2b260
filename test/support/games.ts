import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { filesUnder } from '../../classroom/project/files.ts';
import { ROOT } from './arcade.ts';
import { gradeFiles, lostLines } from './grading.ts';

const FOLDER = join(ROOT, 'test/fixtures/games');

export const VERDICTS = JSON.parse(readFileSync(join(FOLDER, 'verdicts.json'), 'utf8'));

export function gameFiles(name) {
  return new Map(filesUnder(join(FOLDER, name), VERDICTS[name].lab));
}

export async function expectVerdict(name, seed) {
  const { lab, loses = [], losesAll = [], losesOneOf, losesAtMost = Infinity } = VERDICTS[name];
  const grade = await gradeFiles(lab, gameFiles(name), { seed });
  const lost = lostLines(grade);
  const message = `on seed ${seed} it loses ${JSON.stringify(lost)}`;
  expect(lost, message).to.deep.equal(loses).and.to.include.members(losesAll);
  if (losesOneOf) expect(lost, message).to.include.oneOf(losesOneOf);
  const points = grade.lines.reduce((sum, line) => sum + line.points - line.earned, 0);
  expect(points, message).to.be.at.most(losesAtMost);
}
