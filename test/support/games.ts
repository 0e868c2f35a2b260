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
  const { lab, losesAll, losesOneOf } = VERDICTS[name];
  const only = losesAll ?? losesOneOf;
  const grade = await gradeFiles(lab, gameFiles(name), { seed, only });
  const lost = lostLines(grade);
  if (losesOneOf) expect(lost, `the lines lost on seed ${seed}`).not.to.deep.equal([]);
  else expect(lost, `the lines lost on seed ${seed}`).to.have.members(losesAll ?? []);
}
