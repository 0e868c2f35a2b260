import type { Drawing } from '../draw.ts';
import type { MachineState, ModelType } from '../model.ts';

/** All that the viewer shows of one project. It travels as JSON. */
export interface ViewerData {
  readonly title: string;
  readonly diagrams: readonly ViewerDiagram[];
  readonly types: readonly ModelType[];
  readonly notes: readonly string[];
  /** The text of the types' files, by `pathOf`. A published site has none. */
  readonly sources?: Readonly<Record<string, string>>;
  /** Stands for the source that it was made from, where that may change. */
  readonly version?: string;
}

/** One diagram. */
export interface ViewerDiagram {
  readonly name: string;
  readonly title: string;
  readonly caption: string;
  /** How many members each of its boxes has, by the id of the type. */
  readonly boxes: Readonly<Record<string, number>>;
  readonly drawing: Drawing;
  /** For a class diagram: whether `drawing` lists members, and the drawing that does the opposite. */
  readonly members?: { readonly areShown: boolean; readonly toggled: Drawing };
}

/** A state diagram, with what it takes to light the current state. */
export interface LiveDiagram {
  /** The machine's. */
  readonly name: string;
  /** Each with the names of its classes. */
  readonly states: readonly (MachineState & { readonly classes: readonly string[] })[];
  readonly svg: string;
}
