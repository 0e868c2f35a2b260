/** `npm run release-check` sets this. It asks for the many seeds that each change can do without. */
export const RELEASE = process.env.ARCADE_RELEASE === '1';

/** How many seeds or random runs a test takes: a few for each change, and many before a release. */
export function runs(few: number, many: number): number {
  return RELEASE ? many : few;
}
