import type { Receipt } from '../../contract.ts';

export type Outcome =
  | { readonly status: 'bought'; readonly receipt: Receipt }
  | { readonly status: 'cancelled' }
  | { readonly status: 'failed'; readonly reason: string };

export interface Bundle {
  readonly title: string;
  readonly gems: number;
  /** As the player should read it. */
  readonly price: string;
}

/** Sells gems. A real app store would go behind this. */
export interface Shop {
  /** What the player should know before buying. */
  readonly terms: string;
  readonly bundles: readonly Bundle[];
  buy(bundle: Bundle): Promise<Outcome>;
}

/** Gives gems for watching an advertisement to its end. */
export interface Advertiser {
  readonly gems: number;
  show(): Promise<Outcome>;
}
