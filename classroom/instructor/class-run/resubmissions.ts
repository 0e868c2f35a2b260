// An older download, graded after a newer one, must not quietly undo a resubmission.
import type { Hold } from '../../grader/hold.ts';
import type { Age } from '../course/authors.ts';
import type { Attempts, GradeRecord } from './class-record.ts';

/** A zip's times are rounded, and those of two that were made together say nothing. */
const SAME_TIME_MS = 60_000;

const REPLACED: Hold = {
  kind: 'replaced',
  reason: 'This is earlier work, which a later submission had replaced.',
  remedy: 'Grade the download that has the later one',
};

/** Work that `isMeant` for the lab replaces what came before. What only stands in for it doesn't. */
export function withAttempt(
  earlier: GradeRecord | undefined,
  { work, age, isMeant }: { work: string; age?: Age; isMeant: boolean },
): { attempts: Attempts; holds: Hold[] } {
  const { submission = work, replaced = [], returns = 0 } = earlier ?? {};
  const { latest = { work: replaced.includes(submission) ? '' : submission } } = earlier ?? {};
  const order = orderOf(age, latest.age);
  if (work === latest.work && !age?.isBehind) {
    const attempts = {
      replaced,
      returns,
      latest: age && order !== 'older' ? { work, age } : latest,
    };
    return { attempts, holds: [] };
  }
  if (order === 'older' || (replaced.includes(work) && order !== 'newer')) {
    // A release answers this once, and not the next time that the work comes back.
    const count = work === submission ? returns : returns + 1;
    return {
      attempts: { replaced: [...new Set([...replaced, work])], returns: count, latest },
      holds: [{ ...REPLACED, about: count > 0 ? String(count) : undefined }],
    };
  }
  if (!isMeant) return { attempts: { replaced, returns, latest }, holds: [] };
  const others = [...replaced.filter((each) => each !== work), latest.work];
  return { attempts: { replaced: others, returns, latest: { work, age } }, holds: [] };
}

/** A download's time can't show that work is newer, since old work may be downloaded again. */
function orderOf(age?: Age, other?: Age): 'older' | 'newer' | undefined {
  if (age?.isBehind) return 'older';
  if (!age || !other) return undefined;
  // Work that is chosen by its time may go back and forth, as the deadline moves.
  if (age.chosenBy && other.chosenBy && [age.chosenBy, other.chosenBy].includes('time')) {
    return 'newer';
  }
  if (age.serials.length > 0 && other.serials.length > 0) {
    if (Math.max(...age.serials) > Math.max(...other.serials)) return 'newer';
    return age.serials.every((serial) => other.serials.includes(serial)) ? undefined : 'older';
  }
  return age.time && other.time && age.time < other.time - SAME_TIME_MS ? 'older' : undefined;
}
