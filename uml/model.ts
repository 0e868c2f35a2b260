/** What a project's source says about its design. It is plain data, and the same on any machine. */
export interface Model {
  readonly types: readonly ModelType[];
  readonly relations: readonly Relation[];
  readonly machines: readonly Machine[];
  /** A line for each place where the source could not be read. */
  readonly skipped: readonly string[];
}

/** Reading never sets one. Whoever compares two models does, and the diagram then shows it. */
export type Mark = 'added' | 'changed' | 'removed';

/** A box of a class diagram. */
export interface ModelType {
  /** Unique in its model, and a word that PlantUML takes as a name. */
  readonly id: string;
  readonly name: string;
  readonly kind: 'class' | 'abstract class' | 'interface' | 'enum' | 'type' | 'folder';
  readonly typeParameters: readonly string[];
  readonly members: readonly Member[];
  /** What it inherits from that can have no box, as written: `extends Error`. */
  readonly otherSupertypes?: readonly string[];
  /** The library that it comes from, unless it is the project's own. */
  readonly library?: string;
  /** From the folder of the project or library, with forward slashes. */
  readonly file: string;
  readonly firstLine: number;
  readonly lastLine: number;
  readonly roles: readonly Role[];
  readonly mark?: Mark;
}

export interface Member {
  /** A value is one of an enum's, or one choice of a type alias. */
  readonly kind: 'field' | 'get' | 'set' | 'constructor' | 'method' | 'value';
  readonly name: string;
  readonly visibility: 'public' | 'protected' | 'private';
  readonly modifiers: readonly ('static' | 'abstract' | 'readonly')[];
  /** Each as `name: Type`. */
  readonly parameters?: readonly string[];
  /** What it holds or returns. */
  readonly type?: string;
  /** Where it is in its type's file. */
  readonly line?: number;
  readonly mark?: Mark;
}

export type Multiplicity = '1' | '0..1' | '*';

export interface Relation {
  readonly kind: 'extends' | 'implements' | 'association' | 'dependency';
  readonly from: string;
  readonly to: string;
  /** An association's field, the type arguments of a supertype, or `CREATES`. */
  readonly label?: string;
  readonly multiplicity?: Multiplicity;
  /** What the source calls a supertype, if not by its name. */
  readonly alias?: string;
  readonly mark?: Mark;
}

/** The label of a dependency that comes from `new`. */
export const CREATES = 'creates';

/** The label of the association from a proxy to what it stands for. */
export const SUBJECT = 'subject';

/** The part that a type plays in a pattern, under the name that textbooks give it. */
export interface Role {
  readonly pattern: string;
  readonly name: string;
}

export interface Machine {
  /** The class that its states extend. */
  readonly name: string;
  readonly states: readonly MachineState[];
  readonly transitions: readonly Transition[];
  /** A line for each change of state whose target the types don't tell. */
  readonly unresolved: readonly string[];
}

export interface MachineState {
  /** The ids of its class, and of any subclass that goes by the same name. */
  readonly types: readonly [string, ...string[]];
  /** The literal in its `name` field. */
  readonly name?: string;
}

export interface Transition {
  /** A state's first type, `START` or `ANYWHERE`. */
  readonly from: string;
  readonly to: string;
  /** When it happens: a condition, or the method that does it. */
  readonly labels: readonly string[];
}

export const START = '(start)';
/** Where a change comes from when it is made outside every state. */
export const ANYWHERE = '(anywhere)';

export function isInheritance({ kind }: Relation): boolean {
  return kind === 'extends' || kind === 'implements';
}

export function isClass({ kind }: ModelType): boolean {
  return kind === 'class' || kind === 'abstract class';
}

/** A file's path, after the name of its library if it has one. */
export function pathOf({ library, file }: Pick<ModelType, 'library' | 'file'>): string {
  return library ? `${library}/${file}` : file;
}
