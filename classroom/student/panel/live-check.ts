import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { passed } from '../../grader/grading/results.ts';
import { findLab, lineage, type Lab } from '../../project/lab.ts';
import type { Save } from '../../project/saves.ts';
import { textOf } from '../../project/text.ts';
import { typeErrors } from '../../project/type-errors.ts';
import { messageOf } from '../../project/user-error.ts';
import { editedFiles, putBack } from '../edited-files.ts';
import type { CheckerProcess } from './checker-process.ts';
import type { Answers, Changes, Check, PanelState, TestName } from './panel-data.ts';

/** One lab's check, run again at each save. It emits 'state' whenever there is news. */
export class LiveCheck extends EventEmitter {
  state: PanelState;
  /** Replays and reports of the latest check. */
  private readonly answers = new Map<string, Promise<unknown>>();
  private stopper?: AbortController;
  private lastGraded?: Check;
  private isOutdated = true;
  private changesRubric = false;

  /** While `isWanted` says no, a save is only noted. */
  constructor(
    private lab: Lab,
    private readonly checker: CheckerProcess,
    private readonly isWanted: () => boolean,
  ) {
    super();
    this.setMaxListeners(0);
    this.state = { lab: about(lab), isChecking: true };
  }

  /** Starts a check, unless the latest is of the files as they are. */
  catchUp(): void {
    // A page that reloads for an edit to the framework asks too, and no save tells of that.
    this.publish({ edited: editedFiles() });
    if (!this.isOutdated) return;
    this.isOutdated = false;
    this.stopper?.abort();
    this.stopper = new AbortController();
    void this.check(this.stopper.signal);
  }

  async answer(job: keyof Answers, name?: TestName): Promise<unknown> {
    if (job === 'restore') {
      const notes = putBack();
      this.catchUp();
      return notes;
    }
    if (job === 'pack') {
      const packed = await this.checker.run({ job, lab: this.lab.id });
      this.publish({ packed });
      return packed;
    }
    const key = JSON.stringify([job, name]);
    const answer = this.answers.get(key) ?? this.checker.run({ job, lab: this.lab.id, name });
    this.answers.set(key, answer);
    return answer.catch((error: unknown) => {
      this.answers.delete(key);
      throw error;
    });
  }

  onSave({ labs, changesRubric }: Save): void {
    if (!lineage(this.lab).some(({ id }) => labs.includes(id))) return;
    this.changesRubric ||= changesRubric;
    this.isOutdated = true;
    if (this.isWanted()) this.catchUp();
  }

  private async check(signal: AbortSignal): Promise<void> {
    this.publish({ isChecking: true });
    try {
      const { changesRubric } = this;
      this.changesRubric = false;
      const check = await this.checker.run(
        { job: 'check', lab: this.lab.id, changesRubric },
        signal,
      );
      if (signal.aborted) return;
      this.lab = findLab(this.lab.id);
      this.answers.clear();
      const isSameCode = check.code === this.state.check?.code;
      this.publish({
        lab: about(this.lab),
        isChecking: false,
        check,
        problem: undefined,
        changes: this.changesIn(check),
        typeErrors: isSameCode ? this.state.typeErrors : undefined,
      });
      // They take as long again, so they follow the score.
      void typeErrors(this.lab)
        .catch((error: unknown) => [messageOf(error)])
        .then((errors) => signal.aborted || this.publish({ typeErrors: errors }));
    } catch (error) {
      if (!signal.aborted) this.publish({ isChecking: false, problem: messageOf(error) });
    }
  }

  /** Code that doesn't build breaks no line, and a save that changes no code is no news. */
  private changesIn(check: Check): Changes | undefined {
    const before = this.lastGraded;
    if (check.status !== 'graded') return this.state.changes;
    this.lastGraded = check;
    if (!before || before.code === check.code) return this.state.changes;
    const turned = (passes: boolean): string[] =>
      check.lines
        .filter((line) => passed(line) === passes)
        .filter(({ id }) => before.lines.some((was) => was.id === id && passed(was) !== passes))
        .map(({ id }) => id);
    return { won: turned(true), broken: turned(false) };
  }

  private publish(news: Partial<PanelState>): void {
    this.state = { ...this.state, ...news };
    this.emit('state', this.state);
  }
}

function about({ id, folder, submission, designFirst, penalties }: Lab): PanelState['lab'] {
  const read = (name: string): string =>
    existsSync(join(folder, name)) ? textOf(readFileSync(join(folder, name))) : '';
  return {
    id,
    zip: `${submission}.zip`,
    isDesignFirst: designFirst === true,
    penalties,
    assignment: read('ASSIGNMENT.md').replaceAll('\r\n', '\n'),
    contract: read('contract.ts'),
  };
}
