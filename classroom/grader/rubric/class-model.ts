import { currentLine } from './line.ts';
import { classesIn } from './read-classes.ts';
import { currentTrial } from './trial.ts';

/** A class or an interface of the student's. */
export interface StudentClass {
  readonly name: string;
  readonly kind: 'class' | 'abstract class' | 'interface';
  /** The names of all that it extends or implements, at any remove. */
  readonly supertypes: readonly string[];
  /** The names of the types that its fields hold, alone or in a collection. */
  readonly holds: readonly string[];
  /** The names of the public fields and methods that it declares. A getter is a method. */
  readonly publicFields: readonly string[];
  readonly publicMethods: readonly string[];
}

/** The classes in the files that src/index.ts leads to. */
export interface ClassModel {
  all(): readonly StudentClass[];
  named(name: string): StudentClass | undefined;
  /** Those that extend or implement a type. */
  extending(name: string): readonly StudentClass[];
  /** Those with a field of a type, or of one of its subtypes. */
  holding(name: string): readonly StudentClass[];
}

const read = new WeakMap<object, readonly StudentClass[]>();

/** Call it in a `line`, before the tests that use its result. Only such a line pays for the reading. */
export function classModel(): ClassModel {
  currentLine();
  beforeEach(async () => {
    const { bundle } = currentTrial().connection;
    if (!read.has(bundle)) read.set(bundle, await classesIn(bundle));
  });
  const all = (): readonly StudentClass[] => read.get(currentTrial().connection.bundle) ?? [];
  const extending = (name: string): StudentClass[] =>
    all().filter(({ supertypes }) => supertypes.includes(name));
  return {
    all,
    extending,
    named: (name) => all().find((type) => type.name === name),
    holding(name) {
      const family = [name, ...extending(name).map((type) => type.name)];
      return all().filter(({ holds }) => holds.some((held) => family.includes(held)));
    },
  };
}
