import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { offlinePage } from '../../grader/node/offline-page.ts';
import { mayWrite, refuse, send, serveOnLoopback } from '../../project/loopback.ts';
import { UserError } from '../../project/user-error.ts';
import type { StudentRecord } from '../class-run/class-record.ts';
import { FRAME, inQueueOrder, type ReviewData } from '../reports/report-data.ts';
import { pagePaths, reviewOf, studentPages } from '../reports/student-files.ts';
import { Saving, type DeskReviewData } from './desk-data.ts';
import type { Desk } from './desk.ts';

const PAGES = 'classroom/instructor/desk/pages';
const MAX_REQUEST_BYTES = 1024 * 1024;

/** A name, which gives the type, and the content. */
type Reply = readonly [name: string, content: string | Uint8Array];

/** Serves a class's pages, able to write. An address is looked up in a list, and never becomes a path. */
export class DeskServer {
  /** Every address begins with it, so that others who use this computer can't guess one. */
  private readonly secret = randomBytes(12).toString('hex');

  constructor(private readonly desk: Desk) {}

  /** Returns the address of the class's page. */
  async listen(port: number): Promise<string> {
    const root = await serveOnLoopback(
      port,
      (...values) => this.answer(...values),
      'Choose another with --port.',
    );
    return `${root}${this.secret}/index.html`;
  }

  private async answer(
    request: IncomingMessage,
    response: ServerResponse,
    address: string,
  ): Promise<void> {
    const [secret, ...rest] = address.split('/');
    if (secret !== this.secret) {
      return refuse(
        response,
        403,
        'Open the address that "arcade mark" printed when it last started.',
      );
    }
    const isRead = request.method === 'GET';
    if (!isRead && !mayWrite(request)) {
      return refuse(response, 403, "Only the desk's own pages may write.");
    }
    const path = rest.join('/') || 'index.html';
    try {
      const { stamp } = this.desk.catchUp();
      if (isRead && request.url?.endsWith(`?since=${stamp}`)) {
        return void response.writeHead(204).end();
      }
      const isDone = isRead || (await this.write(path, request));
      const reply = isDone
        ? await this.read(path === 'export' && !isRead ? 'state' : path)
        : undefined;
      if (reply) send(response, ...reply);
      else refuse(response, 404, 'There is no such page.');
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refuse(response, 409, error.message);
    }
  }

  /** Returns whether this is an address to write to. */
  private async write(path: string, request: IncomingMessage): Promise<boolean> {
    if (path === 'export') {
      await this.desk.export();
      return true;
    }
    if (!/^state(\/|$)/.test(path)) return false;
    const fits = Number(request.headers['content-length']) <= MAX_REQUEST_BYTES;
    const { data } = Saving.safeParse(fits && (await json(request).catch(() => {})));
    if (!data) throw new UserError('The desk cannot read that decision. Is its text very long?');
    this.desk.save(data);
    return true;
  }

  private async read(path: string): Promise<Reply | undefined> {
    const { desk } = this;
    if (path === 'index.html') return [path, await this.classPage()];
    if (path === 'state') return asJson(desk.classState());
    const [, folder = '', file, lab] = /^(\w+)\/([^/]+?)(?:\.html|\/([^/]+))?$/.exec(path) ?? [];
    const student = desk.record.students.find((each) => each.file === file);
    const own = student && (await this.readAbout(student, folder, lab));
    if (own) return own;
    const { files = [], similar, reteach } = desk.exportedPage() ?? {};
    const written = [`review/${FRAME.file}`, ...files, similar?.address, reteach?.address];
    return written.includes(path) && existsSync(desk.out.path(path))
      ? [path, readFileSync(desk.out.path(path))]
      : undefined;
  }

  private async readAbout(
    student: StudentRecord,
    what: string,
    lab?: string,
  ): Promise<Reply | undefined> {
    const { desk } = this;
    if (what === 'state') return asJson(desk.studentState(student));
    if (!['review', 'reports', 'diagrams', 'design', 'talk', 'compare'].includes(what)) {
      return undefined;
    }
    const review = this.storedReview(student);
    if (what === 'review') return ['.html', await this.reviewPage(student, review)];
    if (what === 'reports') {
      const pages = await studentPages(desk.outcomeOf(student), review.parts);
      return ['.html', pages.get(pagePaths(student).report) ?? ''];
    }
    const index = review.parts.findIndex((each) => each.lab === lab);
    const [base, part] = [review.parts[index - 1], review.parts[index]];
    if (!part) return undefined;
    const { comparisonOf, designOf, drawnDiagrams, talkOf } = await import('./on-demand.ts');
    if (what === 'diagrams') return asJson(await drawnDiagrams(part));
    if (what === 'design') return asJson(await designOf(part));
    const { seed } = desk.record.run;
    if (what === 'talk') return asJson(await talkOf(part, { seed, student: student.id }));
    return base && ['.html', await comparisonOf(base, part, seed)];
  }

  /** A marker must never read one version of the work, and decide about another. */
  private storedReview(student: StudentRecord): ReviewData {
    const review = this.desk.out.storedReview(student);
    if (review?.parts.every(({ lab, work }) => work === student.grades?.[lab]?.work)) return review;
    throw new UserError(
      "This student's page is missing, or from a run that has not finished. Wait for that run, or grade the class again.",
    );
  }

  private classPage(): Promise<string> {
    const data = this.desk.classState();
    const title = `${data.labs.at(-1)?.title}: marking`;
    return offlinePage({ title, script: `${PAGES}/class.ts`, data, isServed: true });
  }

  private reviewPage(student: StudentRecord, review: ReviewData): Promise<string> {
    const { desk } = this;
    const { labs } = desk.record.run;
    const data: DeskReviewData = {
      // The page on the disk has the grade of the last export.
      ...reviewOf(desk.outcomeOf(student), review.parts),
      lateBy: desk.lateBy(student),
      zeroDroppedIn: desk.gradebook?.zeroDroppedIn(labs, student) ?? [],
      state: desk.studentState(student),
      penalties: Object.fromEntries(labs.map(({ lab }) => [lab.id, lab.penalties])),
      queue: inQueueOrder(desk.rows()).map(({ file }) => file),
    };
    const title = `${student.name}: marking`;
    return offlinePage({
      title,
      script: `${PAGES}/review.ts`,
      data,
      shared: FRAME.file,
      isServed: true,
    });
  }
}

function asJson(value: unknown): Reply {
  return ['.json', JSON.stringify(value)];
}
