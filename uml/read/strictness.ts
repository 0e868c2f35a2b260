/** The compiler's options that need none of its own constants. */
export const STRICTNESS = {
  allowJs: true,
  types: [],
  strict: true,
  noImplicitOverride: true,
  noImplicitReturns: true,
  noUncheckedIndexedAccess: true,
  isolatedModules: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};
