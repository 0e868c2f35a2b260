// Chooses among one student's commits or attempts: the newest by their deadline.
import type { Hold } from '../../grader/hold.ts';
import { Unreadable } from '../../grader/submissions/entry.ts';
import type { Submission } from '../../grader/submissions/find-submission.ts';
import type { Lab } from '../../project/lab.ts';
import type { Attempt, Clone } from '../course/authors.ts';
import { Repository, type Commit } from '../course/repository.ts';
import { momentsAt, timeInWords, timeText } from '../course/times.ts';
import type { Member } from './roster.ts';

/** What `--take` calls a clone's files as they lie on the disk. */
const UNCOMMITTED = 'uncommitted';
const SHORT_ID = 7;

export interface Rule {
  readonly due?: number;
  readonly zone: string;
  /** The version that a person has chosen, whatever the deadline. */
  readonly taken?: string;
}

/** A commit or an attempt. */
interface Version {
  /** What `--take` calls it. */
  readonly key: string;
  /** An ISO time, which for an attempt has no zone. */
  readonly stamp: string;
  readonly time: number;
  readonly commit?: string;
}

interface Choice {
  /** Missing where the files on the disk are graded. */
  readonly chosen?: Version;
  /** With those that are older too. */
  readonly all: readonly Version[];
  /** Newest first. */
  readonly later: readonly Version[];
  readonly uncommitted?: readonly string[];
  readonly holds: readonly Hold[];
}

/** It is empty if there is nothing to choose by. */
export function ruleText({ due, taken }: Rule): string {
  return [due, taken].join(' ').trim();
}

export function atAttempt(member: Member, attempts: readonly Attempt[], rule: Rule): Member {
  const { due = Infinity, zone, taken } = rule;
  const all = attempts.toReversed().map((attempt) => {
    const [time = 0, again] = momentsAt(attempt.stamp, zone);
    return { ...attempt, key: attempt.stamp, time, again };
  });
  const chosen =
    all.find(({ key }) => key === taken) ?? all.find(({ time }) => time <= due) ?? all[0];
  if (!chosen) return member;
  const unsure = all.find(
    ({ time, again = time }, at) =>
      (time <= due && due < again) || (all[at - 1] === chosen && chosen.time < again),
  );
  const reason = `The clocks went back, so ${unsure?.key} may be either of two times.`;
  const remedy = 'See in the course system which attempt counts, and name it in --take';
  const holds = unsure && !taken ? [{ kind: 'clocks', reason, remedy }] : [];

  /** An extra lab that only another attempt has was not left out. */
  async function read(lab: Lab, own: Attempt): Promise<Submission> {
    const work = await own.read(lab);
    for (const other of work.isAbsent ? all.slice(all.findIndex((each) => each === own) + 1) : []) {
      if ((await other.read(lab)).files.size > 0) {
        const cause = `The attempt that counts doesn't have it, though that of ${other.key} does.`;
        return { ...work, isAbsent: false, cause };
      }
    }
    return work;
  }
  const own = { ...member, uploads: chosen.uploads, read: (lab: Lab) => read(lab, chosen) };
  return withChoice(own, { chosen, all, later: all.slice(0, all.indexOf(chosen)), holds }, rule);
}

export function atCommit(member: Member, { folder, find }: Clone, rule: Rule): Member {
  const repository = new Repository(folder);
  try {
    const choice = commitChoice(repository, rule, member.id);
    const commit = choice.chosen?.commit;
    const read = commit ? (lab: Lab) => find(lab, repository.entriesAt(commit)) : member.read;
    return withChoice({ ...member, read }, choice, rule);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const reason = `Its commits can't be read. ${error.message}`;
    const holds = [{ kind: 'git', reason, remedy: 'Clone it again' }];
    return withChoice(member, { all: [], later: [], holds }, rule);
  }
}

function commitChoice(repository: Repository, { due = Infinity, taken }: Rule, id: string): Choice {
  const line = repository.mainLine().map(versionOf);
  const uncommitted = repository.uncommitted();
  const [head] = line;
  if (taken === UNCOMMITTED) return { all: line, later: [], holds: [] };
  if (!head) {
    const hold = {
      kind: 'late',
      reason: 'The repository has no commit.',
      remedy: 'Ask the student',
    };
    return { all: [], later: [], uncommitted, holds: [hold] };
  }

  const everything = (): Version[] =>
    [...repository.history('HEAD'), ...repository.outside('HEAD')].map(versionOf);
  const asked = taken && everything().find(({ commit }) => isTaken(taken, commit));
  const chosen = asked || (line.find(({ time }) => time <= due) ?? head);
  const { commit = '' } = chosen;
  const included = repository.history(commit).map(versionOf);
  const outside = repository.outside(commit).map(versionOf);
  const later = outside.filter(
    ({ key, time }) => time > chosen.time || line.some((each) => each.key === key),
  );

  const holds: Hold[] = [];
  const aside = later.find(({ time }) => time <= due);
  if (aside && !asked) {
    const reason = `Commit ${aside.key} was made by the deadline, on a branch that had not been merged by then.`;
    const remedy = `If it counts, grade again with --take ${id}=${aside.key}`;
    holds.push({ kind: 'branch', reason, remedy, about: aside.key });
  }
  const ahead = chosen.time <= due && included.find(({ time }) => time > due);
  if (ahead && !asked) {
    const reason = `Commit ${chosen.key} is dated by the deadline, but builds on ${ahead.key}, which is dated after it.`;
    holds.push({ kind: 'dates', reason, remedy: 'Ask the student, or name a commit in --take' });
  }
  if (chosen.time > due && repository.isShallow && !asked) {
    const reason = 'The clone is shallow, so it may lack a commit that was made by the deadline.';
    holds.push({ kind: 'shallow', reason, remedy: 'Run "git fetch --unshallow" in it' });
  }
  return { chosen, all: [...included, ...outside], later, uncommitted, holds };
}

function versionOf({ id, time }: Commit): Version {
  return {
    key: id.slice(0, SHORT_ID),
    stamp: timeText(time, 'utc').replace('+00:00', 'Z'),
    time,
    commit: id,
  };
}

function isTaken(taken: string, commit?: string): boolean {
  return taken.length >= SHORT_ID && commit?.startsWith(taken.toLowerCase()) === true;
}

/** Says what was chosen, to the student, the marker and the next run. */
function withChoice(member: Member, choice: Choice, rule: Rule): Member {
  const { chosen, all, later, uncommitted = [] } = choice;
  const { due = Infinity, zone, taken } = rule;
  const inWords = ({ key, commit, time }: Version): string =>
    `${commit ? `commit ${key}` : 'the attempt'} of ${timeInWords(time, zone)}`;
  const isChosen = chosen
    ? chosen.key === taken || isTaken(taken ?? '', chosen.commit)
    : taken === UNCOMMITTED;
  const isLate = chosen ? chosen.time > due : isChosen && due < Infinity;

  const holds = [...choice.holds];
  if (taken && !isChosen) {
    const reason = `It has nothing called ${taken}, which was chosen for grading.`;
    holds.push({ kind: 'take', reason, remedy: 'Give --take again', about: taken });
  }
  if (isLate && !isChosen) {
    const reason = 'Nothing was handed in by the deadline, so the newest work was graded.';
    holds.push({ kind: 'late', reason, remedy: 'Give an extension' });
  }
  const holdOnZero = {
    kind: 'nothing',
    reason: 'What was handed in by the deadline earns nothing.',
    remedy: 'See whether the work came later, or lies elsewhere',
  };
  const mayLieElsewhere = !isChosen && !isLate && (!!chosen?.commit || later.length > 0);

  const [newest] = later;
  const take = (key: string): string => `To grade it, add --take ${member.id}=${key}`;
  const looks = [
    ...(newest
      ? [`Later work is not graded: ${later.length}, up to ${inWords(newest)}. ${take(newest.key)}`]
      : []),
    ...(chosen && uncommitted.length > 0
      ? [
          `Work that is not committed is not graded: ${uncommitted.slice(0, 5).join(', ')}. ${take(UNCOMMITTED)}`,
        ]
      : []),
  ];
  const text = [
    `Graded: ${chosen ? inWords(chosen) : 'the files as they were found, and no commit'}.`,
    ...(chosen?.commit ? ["That time is the commit's own word."] : []),
    ...(rule.due === undefined ? [] : [`Due: ${timeInWords(due, zone)}.`]),
    ...(looks.length > 0 ? ['There is later work, which was not graded.'] : []),
  ];

  const before = member.timing?.seen ?? {};
  const isBetter = (time: number): boolean =>
    time <= due ? isLate || time > (chosen?.time ?? 0) : isLate && time > (chosen?.time ?? 0);
  const isBehind =
    !isChosen &&
    Object.entries(before).some(
      ([key, stamp]) =>
        !all.some((each) => each.key === key) && isBetter(momentsAt(stamp, zone)[0] ?? 0),
    );
  const now = [...(chosen ? [chosen] : []), ...later].map(({ key, stamp }) => [key, stamp]);
  return {
    ...member,
    isLate,
    age: { serials: [], chosenBy: 'time', isBehind: isBehind || undefined },
    handIn: {
      commit: chosen?.commit,
      time: chosen && timeText(chosen.time, zone),
      due: rule.due === undefined ? undefined : timeText(due, zone),
      text: text.join(' '),
      later: [
        ...later.map(({ key }) => key),
        ...(chosen && uncommitted.length > 0 ? [UNCOMMITTED] : []),
      ],
    },
    timing: {
      rule: ruleText(rule),
      seen: { ...before, ...Object.fromEntries(now) },
      holds,
      looks,
      holdOnZero: mayLieElsewhere ? holdOnZero : undefined,
    },
  };
}
