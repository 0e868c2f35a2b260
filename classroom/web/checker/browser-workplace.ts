import type { Files } from '../../grader/submissions/files.ts';
import { RECORDING } from '../../project/assignment.ts';
import { lineage, type Lab } from '../../project/lab-value.ts';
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
import { workOffline } from '../offline.ts';
import type { Order, Results } from './messages.ts';
import { Thread } from './thread.ts';

/** What the page knows or does, and the checker doesn't. */
export interface Surroundings {
  /** The student's files as they are now. Those of other labs may be among them. */
  files(): Files;
  steps(): readonly CourseStep[];
  typeErrors(): Promise<readonly string[]>;
  /** Gets the zip to hand in. Its diagrams are drawn for it alone, and change no file. */
  onPacked(name: string, zip: Uint8Array): void;
}

/** A lab in a browser. Its check, its game and its diagrams have a worker each, so none waits for another. */
export class BrowserWorkplace implements Workplace {
  private readonly checker: Thread;
  private readonly builder: Thread;
  private readonly drawer: Thread;
  /** The checker's count of lost workers when it last told of a check. */
  private lossesAtCheck = 0;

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
      design: () => this.drawer.run(this.order('design')),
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

  viewerData(): Promise<Results['viewer']> {
    return this.drawer.run(this.order('viewer'));
  }

  stateDiagrams(): Promise<Results['states']> {
    return this.drawer.run(this.order('states'));
  }

  private read(name: string): string {
    return textOf(this.course.given.get(`labs/${this.lab.id}/${name}`) ?? new Uint8Array());
  }

  private async failure(name?: TestName): Promise<Answers['failure']> {
    if (this.lossesAtCheck !== this.checker.losses) await this.check({});
    return this.checker.run({ ...this.order('failure'), files: new Map(), name });
  }

  private async pack(): Promise<Answers['pack']> {
    const order = this.order('redrawn');
    const redrawn = this.lab.designFirst ? undefined : await this.drawer.run(order);
    this.drawer.rest();
    const { packed, bytes } = await this.checker.run({ ...order, job: 'pack', redrawn });
    this.page.onPacked(packed.zip, bytes);
    return packed;
  }

  private order<Job extends keyof Results>(job: Job): Order<Job> {
    const folders = lineage(this.lab).map(({ id }) => `${id}/`);
    const files = [...this.page.files()].filter(([path]) =>
      folders.some((folder) => path.startsWith(folder)),
    );
    return { job, lab: this.lab.id, files: new Map(files) };
  }
}
