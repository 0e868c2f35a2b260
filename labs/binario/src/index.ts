export { generate } from './generator/generate.ts';
export { findBreaches, isSolved } from './rules/find-breaches.ts';
export { nextStep } from './solver/next-step.ts';
export { solve } from './solver/solve.ts';

export { dailyRequests } from './play/daily-requests.ts';
export { hintFor } from './play/hint-for.ts';
export { startAttempt } from './play/undoable-attempt.ts';

export { nextPuzzle, openPuzzles, summarise } from './progress/campaign.ts';
export { payForHint, redeem, shortfall, unlock } from './progress/purchases.ts';
export { rankOf } from './progress/rank.ts';
export { recordWin } from './progress/record-win.ts';
