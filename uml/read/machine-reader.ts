import * as ts from 'typescript/ast';
import { groupBy } from '../graph.ts';
import { ANYWHERE, START, type Machine } from '../model.ts';
import { isConcrete, type Catalogue, type Entry } from './catalogue.ts';
import { isBase, type Inheritance } from './inheritance.ts';
import { machineOf, type Change } from './machine-of.ts';
import { StateClass } from './state-class.ts';
import { StateTracer } from './state-tracer.ts';
import { nodesAround, nodesIn } from './syntax.ts';
import { triggerOf } from './triggers.ts';

/** Reads a state machine for each family of states. */
export class MachineReader {
  /** The subclasses of `State`, abstract ones too. */
  private readonly subclasses: readonly Entry[];
  private readonly states: readonly StateClass[];
  private readonly nodes: readonly ts.Node[];
  private readonly tracer: StateTracer;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly inheritance: Inheritance,
  ) {
    this.subclasses = inheritance.familyOfBase('State').filter((entry) => !isBase(entry, 'State'));
    this.states = this.subclasses
      .filter(isConcrete)
      .map((entry) => new StateClass(entry, this.lineageOf(entry)));
    this.nodes = this.states.length > 0 ? [...catalogue.files.keys()].flatMap(nodesIn) : [];
    this.tracer = new StateTracer(
      catalogue,
      inheritance,
      this.states,
      this.nodes.filter(ts.isNewExpression),
    );
  }

  /** The game's own machine, which is the outermost, comes first. */
  read(): Machine[] {
    const changes = [
      ...this.nodes.filter(ts.isNewExpression).filter((node) => this.isStart(node)),
      ...this.nodes.filter(ts.isCallExpression).filter((node) => this.isChangeTo(node)),
    ].flatMap((code) => this.changesAt(code));
    return [...groupBy(this.states, ({ entry }) => this.familyName(entry))]
      .map(([name, members]) => ({
        name,
        members,
        own: changes.filter(({ family }) => family === name),
      }))
      .toSorted((a, b) => this.depthOfStart(a.own) - this.depthOfStart(b.own))
      .map(({ name = 'State', members, own }) => machineOf(name, members, own, this.catalogue));
  }

  private isStart(creation: ts.NewExpression): boolean {
    const made = this.catalogue.ofType(this.catalogue.query.typeAt.get(creation));
    return (
      !!made && this.inheritance.lineageOf(made).some((entry) => isBase(entry, 'StateMachine'))
    );
  }

  private isChangeTo({ expression }: ts.CallExpression): boolean {
    if (!ts.isPropertyAccessExpression(expression) || expression.name.text !== 'changeTo') {
      return false;
    }
    const { catalogue } = this;
    const isInBase = (node: ts.Node): boolean =>
      this.classesAround(node).some(
        (entry) => isBase(entry, 'State') || isBase(entry, 'StateMachine'),
      );
    const method = catalogue.checker.getSymbolAtLocation(expression);
    return !isInBase(expression) && catalogue.declarationsOf(method).some(isInBase);
  }

  private changesAt(code: ts.CallExpression | ts.NewExpression): Change[] {
    const target = code.arguments?.[0];
    if (!target) return [];
    const isStart = ts.isNewExpression(code);
    const isInState = this.classesAround(code).some((entry) => this.subclasses.includes(entry));
    const runners = isInState && !isStart ? this.tracer.runnersOf(code) : [undefined];
    const typed = this.catalogue.ofType(this.catalogue.query.typeAt.get(target));
    return runners.flatMap((runner) =>
      this.tracer.trace(target, runner).map(({ state, source }) => ({
        // A change that tells nothing of its family is listed with the first, so that it isn't lost.
        family:
          this.familyName(state?.entry ?? runner?.entry ?? typed) ??
          this.familyName(this.subclasses[0]),
        from: isStart ? START : (runner ?? ANYWHERE),
        to: state,
        label: isStart ? '' : triggerOf(code, source),
        code,
      })),
    );
  }

  /** The `Phase` of `extends State<Phase>`. */
  private familyName(entry: Entry | undefined): string | undefined {
    const root = entry && this.lineageOf(entry).at(-1);
    const family = root && this.inheritance.argumentToBase(root);
    return family && (this.catalogue.ofType(family)?.id ?? this.catalogue.query.textOf.get(family));
  }

  /** How many folders down a machine is made. */
  private depthOfStart(changes: readonly Change[]): number {
    const start = changes.find(({ from }) => from === START);
    const place = start && this.catalogue.files.get(start.code.getSourceFile());
    return place?.file.split('/').length ?? Number.MAX_SAFE_INTEGER;
  }

  private lineageOf(entry: Entry): Entry[] {
    return this.inheritance
      .lineageOf(entry)
      .filter((ancestor) => this.subclasses.includes(ancestor));
  }

  private classesAround(node: ts.Node): Entry[] {
    return nodesAround(node).flatMap((outer) => this.catalogue.ofNode(outer) ?? []);
  }
}
