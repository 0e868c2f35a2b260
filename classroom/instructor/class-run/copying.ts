import { join } from 'node:path';
import type { Files } from '../../grader/submissions/files.ts';
import { labFiles } from '../../grader/node/lab-files.ts';
import { filesUnder } from '../../project/files.ts';
import { lineage, type Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { givenCode } from '../../project/lab-value.ts';
import { similarPage } from '../reports/similar-page.ts';
import type { Outcome, SimilarPair } from '../results/outcome.ts';
import { similarPairs } from '../similarity/similar-pairs.ts';
import type { OutFolder } from './out-folder.ts';

/** Compares what sources/ holds, which has those of earlier downloads too. With no pair there is no page. */
export async function findCopying(
  lab: Lab,
  out: OutFolder,
  outcomes: readonly Outcome[],
): Promise<{ similar: readonly SimilarPair[]; page?: string; unread?: readonly string[] }> {
  if (outcomes.length < 2) return { similar: [] };
  const folders = new Map(outcomes.map(({ id, file }) => [id, out.path(join('sources', file))]));
  const codeOf = (id: string): Files =>
    new Map(
      [...filesUnder(folders.get(id) ?? '', '')].map(([path, bytes]) => [path.slice(1), bytes]),
    );
  const given = new Map([
    ...labFiles(lab, 'starter'),
    ...lineage(lab).flatMap((each) => [...givenCode(each)]),
    ...filesUnder(toolPath('framework'), 'framework'),
  ]);
  const found = similarPairs([...folders.keys()], codeOf, given);
  const page = found.pairs.length > 0 ? await similarPage(found, outcomes, codeOf) : undefined;
  return { similar: found.pairs, page, unread: found.unread };
}
