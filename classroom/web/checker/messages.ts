// What passes between a page and a worker of worker.ts.
import type { LiveDiagram, ViewerData } from '../../../uml/viewer/viewer-data.ts';
import type { Files } from '../../grader/submissions/files.ts';
import type { Answers, Check, Packed, Progress, TestName } from '../../student/panel/panel-data.ts';
import type { Course } from '../course.ts';
import type { Game } from './game-code.ts';

/** Each job, with its result. */
export interface Results extends Pick<Answers, 'failure' | 'design'> {
  readonly check: Check;
  readonly pack: { readonly packed: Packed; readonly bytes: Uint8Array };
  readonly game: Game;
  /** What is to be handed in: the files with their diagrams drawn anew. */
  readonly redrawn: Files;
  readonly viewer: ViewerData;
  readonly states: LiveDiagram[];
}

export interface Order<Job extends keyof Results = keyof Results> {
  readonly job: Job;
  readonly lab: string;
  readonly files: Files;
  /** For `pack`: the same files with their diagrams drawn anew, if those are to go in. */
  readonly redrawn?: Files;
  readonly name?: TestName;
  readonly first?: readonly string[];
  /** The job's timed calls, counted from 0, that never ended at an earlier try. */
  readonly stuck?: readonly number[];
}

/** A worker's first message. */
export interface Setup {
  readonly course: Course;
  readonly esbuild: WebAssembly.Module;
}

export type ToWorker = Setup | (Order & { readonly id: number }) | { readonly stop: number };

/** Work that the page must cut off if it outlasts its seconds. */
export interface Timed {
  readonly seconds: number;
  /** The order that it is for, and which of that one's calls it is. A replay has neither. */
  readonly order?: number;
  readonly call?: number;
}

export type FromWorker =
  | { readonly timed: Timed | undefined }
  | { readonly id: number; readonly progress: Progress }
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly error: string };
