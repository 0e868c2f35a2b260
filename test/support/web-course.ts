import { join } from 'node:path';
import { arcade, tempFolder } from './arcade.ts';

let published;

/** The folder of a course on the web, with a lesson and three labs. It is written once for all tests. */
export function publishedCourse(): Promise<string> {
  return (published ??= publish('lesson-01-sketch', 'noverlap', 'dr-mario-extra'));
}

export async function publish(...labs) {
  const out = join(tempFolder(), 'site');
  const { status, stderr } = await arcade(['handout', ...labs, '--web', '--out', out]);
  if (status !== 0) throw new Error(stderr);
  return out;
}
