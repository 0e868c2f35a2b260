import {
  HINT_GEMS,
  type Offer,
  type Progress,
  type Receipt,
  type Shortfall,
} from '../../contract.ts';
import { rankOf } from './rank.ts';

export function shortfall(progress: Progress, offer: Offer): Shortfall {
  return {
    gems: Math.max(0, offer.gems - progress.gems),
    levels: Math.max(0, offer.level - rankOf(progress.experience).level),
  };
}

export function unlock(progress: Progress, offer: Offer): Progress {
  if (progress.unlocked.includes(offer.id)) return progress;
  const missing = shortfall(progress, offer);
  if (missing.gems > 0 || missing.levels > 0) return progress;
  return {
    ...progress,
    gems: progress.gems - offer.gems,
    unlocked: [...progress.unlocked, offer.id],
  };
}

export function payForHint(progress: Progress): Progress {
  if (progress.gems < HINT_GEMS) return progress;
  return { ...progress, gems: progress.gems - HINT_GEMS };
}

export function redeem(progress: Progress, receipt: Receipt): Progress {
  if (progress.receipts.includes(receipt.id)) return progress;
  return {
    ...progress,
    gems: progress.gems + receipt.gems,
    receipts: [...progress.receipts, receipt.id],
  };
}
