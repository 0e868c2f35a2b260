import type { Label } from '#framework';
import type { HighScores } from '../scores/high-scores.ts';

/** A label that tells the player of trouble with the saved scores, if there is any. */
export function noticeOf({ notice }: HighScores): Label[] {
  return notice ? [{ kind: 'label', id: 'notice', label: notice }] : [];
}
