// Stands in for 'typescript/sync': as much of TypeScript 7's checker as read/ asks, on the older one.
import ts from 'typescript-js';

export const { ObjectFlags, SymbolFlags, TypeFlags, TypeFormatFlags } = ts;

/** TypeScript 7 can also ask each question in a batch, through its `gen`. */
export function batchable<Values extends unknown[], Answer>(
  ask: (...values: Values) => Answer,
): typeof ask & { gen(...values: Values): Generator<never, Answer> } {
  return Object.assign(ask, {
    *gen(...values: Values) {
      yield* [];
      return ask(...values);
    },
  });
}

export class Checker {
  private readonly types = new Map<ts.Type, Type>();
  private readonly symbols = new Map<ts.Symbol, Name>();

  constructor(readonly real: ts.TypeChecker) {}

  readonly getSymbolAtLocation = batchable(
    oneOrMany((node: ts.Node) => this.symbol(this.real.getSymbolAtLocation(node))),
  );
  readonly getTypeOfSymbol = batchable(
    oneOrMany(({ real }: Name) => this.type(this.real.getTypeOfSymbol(real))),
  );
  readonly getTypeAtLocation = batchable((node: ts.Node) =>
    this.type(this.real.getTypeAtLocation(node)),
  );
  readonly getAliasedSymbol = batchable(({ real }: Name) =>
    this.symbol(this.real.getAliasedSymbol(real)),
  );
  readonly getTypeArguments = batchable(({ real }: Type) =>
    this.all(this.real.getTypeArguments(real as ts.TypeReference)),
  );
  readonly getSignatureFromDeclaration = batchable((node: ts.SignatureDeclaration) => {
    const signature = this.real.getSignatureFromDeclaration(node);
    return {
      getReturnType: batchable(() =>
        this.type(signature?.getReturnType() ?? this.real.getAnyType()),
      ),
    };
  });
  readonly typeToString = batchable(({ real }: Type, node?: ts.Node, flags?: number) =>
    this.real.typeToString(real, node, flags),
  );

  getSymbolOfNode(node: ts.NamedDeclaration): Name | undefined {
    return this.symbol(this.real.getSymbolAtLocation(node.name ?? node));
  }

  getResolvedSignature(call: ts.CallLikeExpression): { declaration?: Handle } {
    const declaration = this.real.getResolvedSignature(call)?.declaration;
    return { declaration: declaration && handleOf(declaration) };
  }

  /** The reader compares types and symbols, so each has one stand-in. */
  type(real: ts.Type): Type {
    const type = this.types.get(real) ?? new Type(real, this);
    this.types.set(real, type);
    return type;
  }

  all(types: readonly ts.Type[] = []): Type[] {
    return types.map((type) => this.type(type));
  }

  symbol(real: ts.Symbol | undefined): Name | undefined {
    if (!real) return undefined;
    const { name, flags, declarations = [] } = real;
    const symbol = this.symbols.get(real) ?? {
      real,
      name,
      flags,
      declarations: declarations.map(handleOf),
    };
    this.symbols.set(real, symbol);
    return symbol;
  }
}

/** A symbol. */
interface Name {
  readonly real: ts.Symbol;
  readonly name: string;
  readonly flags: number;
  readonly declarations: readonly Handle[];
}

interface Handle {
  readonly path: string;
  resolve(): ts.Node;
}

class Type {
  readonly flags: ts.TypeFlags;
  readonly objectFlags: ts.ObjectFlags;

  constructor(
    readonly real: ts.Type,
    private readonly checker: Checker,
  ) {
    this.flags = real.flags;
    this.objectFlags = this.isObjectType() ? (real as ts.ObjectType).objectFlags : 0;
  }

  readonly getSymbol = batchable(() => this.checker.symbol(this.real.getSymbol()));
  readonly getTypes = batchable(() => this.checker.all((this.real as ts.UnionType).types));
  /** The union as it was written. The field is private to TypeScript. */
  readonly getOrigin = batchable(() => this.optional(Reflect.get(this.real, 'origin')));

  isObjectType(): boolean {
    return (this.flags & TypeFlags.Object) !== 0;
  }

  isTypeReference(): boolean {
    return (this.objectFlags & ObjectFlags.Reference) !== 0;
  }

  isMappedType(): boolean {
    return (this.objectFlags & ObjectFlags.Mapped) !== 0;
  }

  isTupleType(): boolean {
    return this.checker.real.isTupleType(this.real);
  }

  isUnionType(): boolean {
    return this.real.isUnion();
  }

  isIntersectionType(): boolean {
    return this.real.isIntersection();
  }

  isTypeParameter(): boolean {
    return this.real.isTypeParameter();
  }

  /** What TypeScript can't resolve is an `any` that is not the written one. */
  isErrorType(): boolean {
    return (this.flags & TypeFlags.Any) !== 0 && this.real !== this.checker.real.getAnyType();
  }

  getAliasSymbol(): Name | undefined {
    return this.checker.symbol(this.real.aliasSymbol);
  }

  getAliasTypeArguments(): Type[] {
    return this.checker.all(this.real.aliasTypeArguments);
  }

  getBaseTypes(): Type[] {
    return this.checker.all(this.real.getBaseTypes());
  }

  getConstraint(): Type | undefined {
    return this.optional(this.real.getConstraint());
  }

  getNonNullableType(): Type {
    return this.checker.type(this.real.getNonNullableType());
  }

  getProperties(): Name[] {
    return this.real.getProperties().flatMap((symbol) => this.checker.symbol(symbol) ?? []);
  }

  getIndexInfos(): { valueType: Type }[] {
    const infos = this.checker.real.getIndexInfosOfType(this.real);
    return infos.map(({ type }) => ({ valueType: this.checker.type(type) }));
  }

  private optional(type: ts.Type | undefined): Type | undefined {
    return type && this.checker.type(type);
  }
}

function handleOf(node: ts.Node): Handle {
  return { path: node.getSourceFile().fileName, resolve: () => node };
}

function oneOrMany<Question, Answer>(
  ask: (question: Question) => Answer,
): (questions: Question | Question[]) => Answer | Answer[] {
  return (questions) => (Array.isArray(questions) ? questions.map(ask) : ask(questions));
}
