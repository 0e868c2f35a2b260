// Gives each student their own deadline, and the work that they had handed in by it.
import { typedPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { readExtensions, whoseExtensions } from '../course/extensions.ts';
import { ownZone, readDeadline, timeInWords } from '../course/times.ts';
import { labelOf, listed } from '../results/outcome.ts';
import type { Term } from './class-record.ts';
import type { KnownClass, Member } from './roster.ts';
import { atAttempt, atCommit, ruleText, type Rule } from './versions.ts';

/** `false` clears one, as `--no-due` does. */
export interface TermOptions {
  readonly due?: string | false;
  readonly extensions?: string | false;
  /** Each is `<id>=<commit or attempt>`. */
  readonly take?: readonly string[] | false;
  readonly privateReasons?: boolean;
}

/** Throws if a time or a file has a mistake. */
export function readTerm(options: TermOptions, kept: Term = {}): Term {
  const due =
    options.due === undefined ? kept.due : options.due && readDeadline(options.due, '--due');
  if (options.extensions && !due) throw new UserError('--extensions needs --due.');
  const extensions =
    due && options.extensions
      ? readExtensions(typedPath(options.extensions), due.zone)
      : options.extensions !== false && kept.extensions;
  const early = (extensions || []).find(({ time }) => due && time < due.time);
  if (early && options.extensions) throw new UserError(`${early.where}: That is before --due.`);

  const taken = new Map(Object.entries((options.take !== false && kept.taken) || {}));
  for (const text of options.take || []) {
    const [, id, version] = /^(.+)=([^=]*)$/.exec(text) ?? [];
    if (!id) {
      throw new UserError(`--take needs an id and a commit or attempt, as in ${text}=3f2a1bc.`);
    }
    if (version) taken.set(id, version);
    else taken.delete(id);
  }
  return {
    due: due || undefined,
    extensions: extensions || undefined,
    taken: taken.size > 0 ? Object.fromEntries(taken) : undefined,
    privateReasons: options.privateReasons ?? kept.privateReasons,
  };
}

/** It writes nothing. It throws if an extension is nobody's, or git is needed and missing. */
export function atDeadlines(
  members: readonly Member[],
  { due, extensions = [], taken = {}, privateReasons }: Term,
  known: KnownClass,
): { students: Member[]; notes: string[] } {
  const { zone = ownZone() } = due ?? {};
  const { times, strays } = whoseExtensions(extensions, members, known);
  const takes = new Map(Object.entries(taken));
  const unknown = [...takes.keys()].find((id) => !members.some((member) => member.id === id));
  if (unknown) {
    throw new UserError(
      `--take: No student has the id "${unknown}". To clear it: --take ${unknown}=`,
    );
  }
  const lastDue = Math.max(due?.time ?? 0, ...extensions.map(({ time }) => time));
  const seesPrivate = (privateReasons && Date.now() > lastDue) || undefined;
  const areClones =
    !!known.prefix || known.roster?.isByNumber === false || members.some(({ clone }) => clone);

  const students = members.map((member) => {
    const time = due && Math.max(due.time, times.get(member.id) ?? 0);
    const rule = { due: time, zone, taken: takes.get(member.id) };
    const chosen = byRule(member, rule, areClones);
    const mayBeTheirs = due && (chosen.isLate || chosen.handIn?.later.length) ? strays : [];
    const holds = mayBeTheirs.map(({ student }) => ({
      kind: 'extension',
      reason: `It has late work, and the extension for "${student}" fits no submission.`,
      remedy: 'Mend that row, or give --gradebook or --roster',
      about: student,
    }));
    return { ...chosen, seesPrivate, holds: [...chosen.holds, ...holds] };
  });

  const isAny = (has: (student: Member) => unknown): boolean => students.some(has);
  const notes = [
    due &&
      `Due ${timeInWords(due.time, zone)}. Times with no zone are read in ${zone}. Submissions with an extension: ${times.size}.`,
    due &&
      isAny(({ handIn }) => handIn?.commit) &&
      "A commit's time is the student's word, since their own computer sets it.",
    due &&
      !areClones &&
      !isAny(({ handIn }) => handIn) &&
      'This download has no times. Work is late only if the course system says so.',
    !due &&
      isAny(({ clone }) => clone) &&
      'With no --due, each clone is graded as it lies on the disk, and none is late.',
    ...listed(
      'With later work, which is not graded (see the class page)',
      students.filter(({ handIn }) => handIn?.later.length).map(labelOf),
    ),
    ...listed(
      'Extensions that fit no submission',
      strays.map(({ student }) => student),
    ),
    privateReasons &&
      !seesPrivate &&
      `The reasons for private lines stay out of the reports, as work may come until ${timeInWords(lastDue, zone)}. Grade again after that.`,
  ];
  return { students, notes: notes.flatMap((note) => note || []) };
}

function byRule(member: Member, rule: Rule, areClones: boolean): Member {
  const { read, attempts, clone, timing, uploads } = member;
  if (!read) {
    const isTimed = timing !== undefined || member.isClone || (areClones && !uploads);
    if (!isTimed || (timing?.rule ?? '') === ruleText(rule)) return member;
    const reason = 'It is not in this download, and its deadline has changed since it was graded.';
    const remedy = 'Grade a download that has it';
    const hold = { kind: 'deadline', reason, remedy, about: ruleText(rule) };
    return { ...member, holds: [...member.holds, hold] };
  }

  const plain: Member = {
    ...member,
    isClone: clone && true,
    handIn: undefined,
    timing: timing && { rule: ruleText(rule), seen: timing.seen, holds: [], looks: [] },
  };
  if (attempts) return atAttempt(plain, attempts, rule);
  if (clone && ruleText(rule)) return atCommit(plain, clone, rule);
  if (clone) return { ...plain, age: { serials: [], chosenBy: 'disk' } };
  if (!areClones || uploads || rule.due === undefined) return plain;
  const reason =
    "It is not one git repository, so it can't be told whether it came by the deadline.";
  const holds = [{ kind: 'untimed', reason, remedy: 'Grade a clone of it' }];
  return { ...plain, timing: { rule: ruleText(rule), seen: timing?.seen ?? {}, holds, looks: [] } };
}
