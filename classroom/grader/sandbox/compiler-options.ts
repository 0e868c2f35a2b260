/** The same for the framework and for students' code, whatever tsconfig.json lies near either. */
export const COMPILER_OPTIONS = {
  target: 'es2023',
  tsconfigRaw: { compilerOptions: { strict: true, useDefineForClassFields: true } },
} as const;
