/** `npm run release-check` sets this. It asks for the many seeds that each change can do without. */
export const RELEASE = process.env.ARCADE_RELEASE === '1';

/** How many seeds or runs a test takes, or which cases: a few for each change, and many before a release. */
export function runs<Amount>(few: Amount, many: Amount): Amount {
  return RELEASE ? many : few;
}
