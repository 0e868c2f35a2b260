import { IMAGE, SOUND } from '../../grader/submissions/asset-files.ts';
import { CODE, DIAGRAM, NOTES, type Files } from '../../grader/submissions/files.ts';
import { RECORDING } from '../../project/assignment.ts';
import { filesIn, lineage, type Lab } from '../../project/lab-value.ts';
import { PICTURES, SOLUTION } from '../../project/lesson.ts';
import { textOf } from '../../project/text.ts';
import { UserError } from '../../project/user-error.ts';
import { isOwnPath, isPlainPath, labOf } from '../../student/work-zip.ts';
import type { Course } from '../course.ts';
import type { Cause, Changes } from './storage/database.ts';
import type { Work } from './storage/work.ts';
import { sourceOf } from './views/file-view.ts';

/** The panel shows these when their time has come. */
const HELD_BACK = [RECORDING, SOLUTION, ...Object.keys(PICTURES)];

/** A path in a handout, such as 'labs/a/src/b.ts', as the student's work has it: 'a/src/b.ts'. */
export function inWork(path: string): string {
  return path.replace(/^labs\//, '');
}

/** All that one lab's page has to show, by paths in a handout. */
export class LabFiles {
  readonly lab: Lab;
  /** Of this lab, those that it builds on, the framework and the manual. */
  readonly given: Files;
  readonly #work: Work;
  readonly #ids: readonly string[];

  constructor(course: Course, lab: Lab, work: Work) {
    this.lab = lab;
    this.#work = work;
    this.#ids = lineage(lab).map(({ id }) => id);
    const isShown = (path: string): boolean =>
      this.covers(path) && !HELD_BACK.includes(path.split('/').slice(2).join('/'));
    const given = [...course.given];
    this.given = new Map([
      ...given.filter(([path]) => isShown(path)),
      ...filesIn(lab, 'starter').map(([path, bytes]) => [`labs/${lab.id}/${path}`, bytes] as const),
      ...given.filter(([path]) => /^(framework|docs)\//.test(path)),
    ]);
  }

  /** The student's own, by paths in their work. */
  get own(): Files {
    return new Map([...this.#work.files].filter(([path]) => this.#ids.includes(labOf(path))));
  }

  /** Where the work begins: of the student's code, the file that the assignment names first. */
  get first(): string {
    const home = `labs/${this.lab.id}/`;
    const assignment = `${home}ASSIGNMENT.md`;
    const text = textOf(this.given.get(assignment) ?? new Uint8Array());
    const named = text.match(/\bsrc\/[\w/.-]*\w/g) ?? [];
    const paths = [...named, 'src/index.ts'].map((name) => home + name);
    return paths.find((path) => this.isOwn(path)) ?? assignment;
  }

  /** Whether a path is in the folder of this lab, or of one that it builds on. */
  covers(path: string): boolean {
    return this.#ids.some((id) => path.startsWith(`labs/${id}/`));
  }

  isOwn(path: string): boolean {
    return this.covers(path) && this.#work.files.has(inWork(path));
  }

  bytesOf(path: string): Uint8Array | undefined {
    return this.isOwn(path) ? this.#work.files.get(inWork(path)) : this.given.get(path);
  }

  /** A picture or a sound has none. */
  textOf(path: string): string | undefined {
    const bytes = this.bytesOf(path);
    return bytes && sourceOf(bytes);
  }

  /** Messages name a file from the handout's top, from labs/, from the lab's folder or from src/. */
  find(name: string): string | undefined {
    const folders = ['', 'labs/', ...this.#ids.flatMap((id) => [`labs/${id}/`, `labs/${id}/src/`])];
    return folders
      .map((folder) => folder + name.replace(/^\.?\//, ''))
      .find((path) => this.bytesOf(path));
  }

  /** This lab's files go by their paths in its folder. */
  nameOf(path: string): string {
    return path.replace(`labs/${this.lab.id}/`, '');
  }

  change(changes: Changes, cause: Cause): void {
    this.#work.change(new Map([...changes].map(([path, bytes]) => [inWork(path), bytes])), cause);
  }

  /** The path for a name that the student typed, in the lab of `old` if a file is being renamed. */
  pathFor(typed: string, old?: string): string {
    const lab = lineage(this.lab).find(({ id }) => old?.startsWith(`labs/${id}/`)) ?? this.lab;
    const named = /\.\w+$|[/.]$|^$/.test(typed) ? typed : `${typed}.ts`;
    // The box begins with src/ in it, and a student may type that again.
    const name = named.includes('/')
      ? named.replace(/^(src\/)+/, 'src/')
      : folderFor(named) + named;
    const path = this.#expectOwn(lab, name);
    const rival = this.#rivalOf(path, old);
    if (rival) throw new UserError(`There is a file ${this.nameOf(rival)} already.`);
    return path;
  }

  /** The path for a file that is dropped in. It may be that of a file which it replaces. */
  placeOf(name: string, folder = folderFor(name)): string {
    const path = this.#expectOwn(this.lab, folder + name);
    const rival = this.#rivalOf(path);
    if (rival && rival.length !== path.length) {
      throw new UserError(`${this.nameOf(rival)} is in the way.`);
    }
    return rival ?? path;
  }

  #expectOwn(lab: Lab, name: string): string {
    if (!isPlainPath(name)) {
      throw new UserError(
        `"${name}" is no name for a file. Use one like src/ball.ts, with none of \\ : * ? " < > |.`,
      );
    }
    if (!isOwnPath(lab, name)) {
      throw new UserError(`${name} is among the given files. Put yours in src/.`);
    }
    return `labs/${lab.id}/${name}`;
  }

  /** On most disks, two names can't differ by case alone, nor be both a file's and a folder's. */
  #rivalOf(path: string, except?: string): string | undefined {
    const isIn = (a: string, b: string): boolean =>
      `${a}/`.toLowerCase().startsWith(`${b}/`.toLowerCase());
    return [...this.own.keys()]
      .map((own) => `labs/${own}`)
      .find((own) => own !== except && (isIn(own, path) || isIn(path, own)));
  }
}

function folderFor(name: string): string {
  if (CODE.test(name)) return 'src/';
  if (IMAGE.test(name) || SOUND.test(name)) return 'assets/';
  return NOTES.test(name) || !(DIAGRAM.test(name) || /\.xml$/i.test(name)) ? '' : 'diagrams/';
}
