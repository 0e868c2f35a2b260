import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDrawnByOtherRelease, planUpdate } from '../diagrams/diagram-files.ts';
import { labProject } from '../diagrams/lab-project.ts';
import type { Line } from '../grader/rubric/line.ts';
import { RUBRIC_TABLE, ruleOf } from '../project/assignment.ts';
import type { Lab } from '../project/lab.ts';
import { ENDING } from '../project/lesson.ts';
import { UserError } from '../project/user-error.ts';
import { writeFiles, type Changes } from '../project/write-files.ts';
import { picturesUpdate } from './lesson-pictures.ts';
import { importsUpdate } from './project-settings.ts';
import { factsUpdate } from './stated-facts.ts';

/** Writes a lab's table, stated facts and diagrams, and the names by which it imports the tool. */
export async function regenerate(lab: Lab, lines: readonly Line[]): Promise<void> {
  writeFiles(
    new Map([...assignmentUpdate(lab, lines), ...factsUpdate(lab, lines), ...importsUpdate()]),
  );
  writeFiles(await diagramsUpdate(lab));
}

/** The names of the files that are behind the lab. Another release's diagrams can't be told to be. */
export async function staleFiles(lab: Lab, lines: readonly Line[]): Promise<string[]> {
  const canTell = lab.lesson || !isDrawnByOtherRelease(labProject(lab));
  const diagrams = canTell ? (await diagramsUpdate(lab)).keys() : [];
  const files = [...assignmentUpdate(lab, lines).keys(), ...diagrams];
  const settings = importsUpdate().size > 0 ? ['labs/package.json'] : [];
  return [...files.map((path) => basename(path)), ...settings];
}

/** The ids of the tested lines for which the student's page can show no rule. */
export function linesWithoutRule({ folder }: Lab, lines: readonly Line[]): string[] {
  const assignment = readFileSync(join(folder, 'ASSIGNMENT.md'), 'utf8');
  return lines
    .filter(({ id, isManual }) => !isManual && !ruleOf(id, assignment))
    .map(({ id }) => id);
}

async function diagramsUpdate(lab: Lab): Promise<Changes> {
  return lab.lesson ? picturesUpdate(lab) : (await planUpdate(labProject(lab))).changes;
}

/** The assignment with its table made anew, or nothing if that is up to date. */
function assignmentUpdate({ folder, lesson }: Lab, lines: readonly Line[]): Changes {
  const file = join(folder, 'ASSIGNMENT.md');
  const found = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  if (!RUBRIC_TABLE.test(found)) {
    // A lesson's steps are its list, and so are those of a lab that was copied from one.
    if (lesson || found.includes(ENDING)) return new Map();
    throw new UserError(`${file} needs <!-- rubric --> and <!-- /rubric --> where its table goes.`);
  }
  const hasTiers = lines.some(({ tier }) => tier !== undefined);
  const rows = [
    ['Tier', 'Line', 'Points', 'What it asks'],
    ['-', '-', '-:', '-'],
    ...lines.map(({ tier = '', id, points, title, isManual, isPrivate }) => [
      tier,
      `\`${id}\``,
      String(points),
      title + (isPrivate ? ' (tested privately)' : isManual ? ' (marked by a person)' : ''),
    ]),
  ].map((cells) => cells.slice(hasTiers ? 0 : 1).map((cell) => cell.replaceAll(/[|<]/g, '\\$&')));
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  const wanted = found.replace(
    RUBRIC_TABLE,
    () => `<!-- rubric -->\n\n${table}\n\n<!-- /rubric -->`,
  );
  return new Map(wanted === found ? [] : [[file, wanted]]);
}
