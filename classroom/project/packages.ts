// The packages that a copy of the tool installs.

/** Only commands that a copy lacks use these. One that ends in a slash stands for its whole scope. */
const NOT_FOR_STUDENTS = [
  // An instructor's.
  '@dodona/dolos-core',
  '@stryker-mutator/instrumenter',
  'luxon',
  // A site's.
  '@codemirror/',
  '@lezer/highlight',
  '@noble/hashes',
  'codemirror',
  'comlink',
  'esbuild-wasm',
  'fast-png',
  'idb',
  'node-inspect-extracted',
  'pathe',
  'typescript-js',
];

type Versions = Readonly<Record<string, string>>;

export interface LockedPackage {
  readonly dev?: true;
  readonly dependencies?: Versions;
  readonly optionalDependencies?: Versions;
  readonly peerDependencies?: Versions;
  readonly peerDependenciesMeta?: Readonly<Record<string, { readonly optional?: boolean }>>;
}

/** The tool's dependencies that students need, and the lockfile's entries that those lead to. */
export function studentsPackages(locked: Readonly<Record<string, LockedPackage>>): {
  dependencies: Versions;
  packages: Record<string, LockedPackage>;
} {
  const dependencies = Object.fromEntries(
    Object.entries(locked['']?.dependencies ?? {}).filter(
      ([name]) =>
        !NOT_FOR_STUDENTS.some((each) => each === name || each === name.replace(/\/.*/, '/')),
    ),
  );
  /** As Node does, it looks in the package's own node_modules, and then in those above. */
  const find = (name: string, from: string): string => {
    const path = `${from && `${from}/`}node_modules/${name}`;
    if (path in locked || from === '') return path;
    return find(name, from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/'))));
  };
  const needed = new Set(Object.keys(dependencies).map((name) => find(name, '')));
  for (const path of needed) {
    const { dev, dependencies: plain, optionalDependencies, peerDependencies } = locked[path] ?? {};
    if (dev) continue;
    const peers = Object.keys(peerDependencies ?? {}).filter(
      (name) => !locked[path]?.peerDependenciesMeta?.[name]?.optional,
    );
    for (const name of [...Object.keys({ ...plain, ...optionalDependencies }), ...peers]) {
      needed.add(find(name, path));
    }
  }
  const entries = Object.entries(locked).filter(([path, { dev }]) => needed.has(path) && !dev);
  return { dependencies, packages: Object.fromEntries(entries) };
}
