import type { Files } from '../../grader/submissions/files.ts';
import { RECORDING } from '../../project/assignment.ts';
import type { Lab } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';
import { lessonData, type CourseStep } from '../../student/lesson-data.ts';
import { aboutLab } from '../../student/panel/about-lab.ts';
import type { Workplace } from '../../student/panel/live-check.ts';
import type {
  Answers,
  Check,
  CheckOrder,
  PanelState,
  TestName,
} from '../../student/panel/panel-data.ts';
import type { Course } from '../course.ts';
import { downloadZip } from '../download.ts';
import { workOffline } from '../offline.ts';
import type { Order, Results } from './messages.ts';
import { Thread } from './thread.ts';

/** What the page knows or does, and the checker doesn't. */
export interface Surroundings {
  /** The student's files as they are now, of this lab and of those that it builds on. */
  files(): Files;
  steps(): readonly CourseStep[];
  /** Each like 'labs/noverlap/src/index.ts:3: ...'. */
  typeErrors(): Promise<readonly string[]>;
  /** Called whenever the zip to hand in has been downloaded. */
  onDownloaded(): void;
}

/** A lab in a browser. Its check, its game and its diagrams have a worker each, so none waits for another. */
export class BrowserWorkplace implements Workplace {
  private readonly checker: Thread;
  private readonly builder: Thread;
  private readonly drawer: Thread;
  /** The checker's count of lost workers when it last told of a check. */
  private lossesAtCheck = 0;
  private zip?: { readonly name: string; readonly bytes: Uint8Array };

  constructor(
    private readonly course: Course,
    private readonly lab: Lab,
    private readonly page: Surroundings,
  ) {
    this.checker = new Thread(course);
    this.builder = new Thread(course);
    this.drawer = new Thread(course);
  }

  about(): Pick<PanelState, 'lab' | 'course'> {
    return { lab: aboutLab(this.lab, (name) => this.read(name)), course: this.page.steps() };
  }

  async check({ first, signal, onProgress }: Partial<CheckOrder>): Promise<Check> {
    const check = await this.checker.run(
      { ...this.order('check'), first },
      {
        signal,
        onProgress: (progress) => {
          this.lossesAtCheck = this.checker.losses;
          onProgress?.(progress);
        },
      },
    );
    // Until the first score, the connection has better things to fetch.
    workOffline();
    return check;
  }

  answer<Job extends keyof Answers>(job: Job, name?: TestName): Promise<Answers[Job]> {
    const jobs: { [Each in keyof Answers]: () => Promise<Answers[Each]> } = {
      failure: () => this.failure(name),
      design: () => this.draw('design'),
      lesson: async () => lessonData(this.lab, this.page.files()),
      recording: async () => JSON.parse(this.read(RECORDING)),
      pack: () => this.pack(),
      // A given file can't be edited here.
      restore: async () => [],
    };
    return jobs[job]();
  }

  typeErrors(): Promise<readonly string[]> {
    return this.page.typeErrors();
  }

  /** If the code doesn't build, it throws why, with the place. */
  game(): Promise<Results['game']> {
    return this.builder.run(this.order('game'));
  }

  draw<Job extends 'design' | 'viewer' | 'states'>(job: Job): Promise<Results[Job]> {
    return this.drawer.run(this.order(job));
  }

  /** The zip that was last packed. */
  download(): void {
    if (!this.zip) return;
    downloadZip(this.zip.name, this.zip.bytes);
    this.page.onDownloaded();
  }

  private read(name: string): string {
    return textOf(this.course.given.get(`labs/${this.lab.id}/${name}`) ?? new Uint8Array());
  }

  private async failure(name?: TestName): Promise<Answers['failure']> {
    if (this.lossesAtCheck !== this.checker.losses) await this.check({});
    return this.checker.run({ ...this.order('failure'), files: new Map(), name });
  }

  /** The zip's diagrams are drawn for it alone, and change no file. */
  private async pack(): Promise<Answers['pack']> {
    const order = this.order('redrawn');
    const redrawn = this.lab.designFirst ? undefined : await this.drawer.run(order);
    this.drawer.rest();
    const { packed, bytes } = await this.checker.run({ ...order, job: 'pack', redrawn });
    this.zip = { name: packed.zip, bytes };
    this.download();
    return packed;
  }

  private order<Job extends keyof Results>(job: Job): Order<Job> {
    return { job, lab: this.lab.id, files: this.page.files() };
  }
}
