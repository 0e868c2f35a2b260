/** The same for the framework and for students' code, whatever tsconfig.json lies near either. */
export const COMPILER_OPTIONS = {
  target: 'es2023',
  tsconfigRaw: { compilerOptions: { strict: true, useDefineForClassFields: true } },
} as const;

/** A game's `async` functions are rewritten to use the `Promise` that it is given. */
export const GAME_OPTIONS = {
  ...COMPILER_OPTIONS,
  supported: { 'async-await': false, 'top-level-await': false },
} as const;

/** Our words for an error of esbuild's, if we have any. */
export function refusalInBuild(text: string): string | undefined {
  if (!/^(Top-level await|"await" can only be used)/.test(text)) return undefined;
  return "A game can't use await outside an async function. Leave it out: p.loadImage() and p.loadSound() give their file at once.";
}
