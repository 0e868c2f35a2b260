import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { labFiles } from '../../../grader/node/lab-files.ts';
import { RECORDING } from '../../../project/assignment.ts';
import { findLab, type Lab } from '../../../project/lab.ts';
import { projectPath } from '../../../project/paths.ts';
import { textOf } from '../../../project/text.ts';
import { typeErrors } from '../../../project/type-errors.ts';
import { course, noteGrade } from '../../course.ts';
import { editedFiles, putBack } from '../../edited-files.ts';
import { lessonData } from '../../lesson-data.ts';
import { aboutLab } from '../about-lab.ts';
import type { Workplace } from '../live-check.ts';
import type { Answers, Check, CheckOrder, TestName } from '../panel-data.ts';
import type { CheckerProcess } from './checker-process.ts';

/** A lab in the project's folder. */
export class DiskWorkplace implements Workplace {
  /** Whether its rubric has been saved since the latest check began. */
  changesRubric = false;

  constructor(
    public lab: Lab,
    private readonly checker: CheckerProcess,
  ) {}

  about(): ReturnType<Workplace['about']> {
    const { folder } = this.lab;
    const read = (name: string): string =>
      existsSync(join(folder, name)) ? textOf(readFileSync(join(folder, name))) : '';
    const lab = aboutLab(this.lab, read);
    const lacksZip = !existsSync(projectPath(lab.zip));
    return { lab, course: course(), edited: editedFiles(), lacksZip };
  }

  async check({ first, ...listeners }: CheckOrder): Promise<Check> {
    const { changesRubric } = this;
    this.changesRubric = false;
    if (changesRubric) this.lab = findLab(this.lab.id);
    const order = { job: 'check', lab: this.lab.id, first, changesRubric } as const;
    const check = await this.checker.run(order, listeners);
    noteGrade(this.lab, check);
    return check;
  }

  async answer<Job extends keyof Answers>(job: Job, name?: TestName): Promise<Answers[Job]> {
    if (job === 'lesson') {
      return lessonData(findLab(this.lab.id), labFiles(this.lab)) as Answers[Job];
    }
    if (job === 'recording') {
      return JSON.parse(readFileSync(join(this.lab.folder, RECORDING), 'utf8'));
    }
    const answer: unknown =
      job === 'restore' ? putBack() : this.checker.run({ job, lab: this.lab.id, name });
    return answer as Answers[Job];
  }

  typeErrors(): Promise<string[]> {
    return typeErrors(this.lab);
  }
}
