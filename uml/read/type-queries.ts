import { isBinaryExpression, SyntaxKind, type Node } from 'typescript/ast';
import {
  SymbolFlags,
  TypeFormatFlags,
  type API,
  type Checker,
  type Symbol,
  type Type,
} from 'typescript/sync';
import { CachedQuery } from './cached-query.ts';

export const AS_WRITTEN =
  TypeFormatFlags.UseSingleQuotesForStringLiteralType |
  TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/** What the checker is asked about every class. */
export interface TypeQueries {
  readonly typeAt: CachedQuery<Node, Type>;
  readonly returnTypeOf: CachedQuery<Node, Type>;
  readonly textOf: CachedQuery<Type, string>;
  /** The choices of a union as it was written, the parts of an intersection, or type arguments. */
  readonly partsOf: CachedQuery<Type, readonly Type[]>;
  /** What an imported name stands for. */
  readonly originalOf: CachedQuery<Symbol, Symbol>;
}

export function typeQueries(api: API, checker: Checker): TypeQueries {
  return {
    typeAt: new CachedQuery(api, function* (node: Node) {
      // Where JavaScript assigns `this.legs`, only the field has a type.
      const isAssigned =
        isBinaryExpression(node.parent) &&
        node.parent.left === node &&
        node.parent.operatorToken.kind === SyntaxKind.EqualsToken;
      const field = isAssigned ? yield* checker.getSymbolAtLocation.gen(node) : undefined;
      return yield* field
        ? checker.getTypeOfSymbol.gen(field)
        : checker.getTypeAtLocation.gen(node);
    }),
    returnTypeOf: new CachedQuery(api, function* (node: Node) {
      const signature = yield* checker.getSignatureFromDeclaration.gen(node);
      return yield* signature.getReturnType.gen();
    }),
    textOf: new CachedQuery(api, (type: Type) =>
      checker.typeToString.gen(type, undefined, AS_WRITTEN),
    ),
    partsOf: new CachedQuery(api, function* (type: Type) {
      // The type keeps its symbol, which is always wanted next.
      yield* type.getSymbol.gen();
      if (type.isTypeReference()) return yield* checker.getTypeArguments.gen(type);
      if (type.isIntersectionType()) return yield* type.getTypes.gen();
      if (!type.isUnionType()) return [];
      const origin = yield* type.getOrigin.gen();
      return yield* (origin?.isUnionType() ? origin : type).getTypes.gen();
    }),
    originalOf: new CachedQuery(api, function* (symbol: Symbol) {
      return symbol.flags & SymbolFlags.Alias
        ? yield* checker.getAliasedSymbol.gen(symbol)
        : symbol;
    }),
  };
}
