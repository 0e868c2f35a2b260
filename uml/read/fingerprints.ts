import * as ts from 'typescript/ast';
import { reach } from '../graph.ts';
import type { Project } from '../project.ts';
import { Catalogue } from './catalogue.ts';
import { withProgram } from './program.ts';
import { nodesAround, nodesIn } from './syntax.ts';

/**
 * A text for each of a project's types, by its id in the model. It changes with the type's code,
 * and with the constants, functions and enums that this leads to in any of the project's files. It
 * doesn't change with comments, layout, quotes or the paths of imports.
 */
export function readFingerprints(project: Project): Map<string, string> {
  return withProgram(project, (program, api) => {
    const catalogue = new Catalogue(api, program, project);
    const { checker, entries, files } = catalogue;
    const names = [...files]
      .flatMap(([file, { library }]) => (library ? [] : nodesIn(file)))
      .filter(ts.isIdentifier);
    const symbols = checker.getSymbolAtLocation(names);
    catalogue.query.originalOf.getAll(symbols.filter((symbol) => symbol !== undefined));
    const leads = new Map<ts.Node, ts.Node[]>(
      names.map((name, index) => {
        const symbol = ts.isShorthandPropertyAssignment(name.parent)
          ? checker.getShorthandAssignmentValueSymbol(name.parent)
          : symbols[index];
        return [name, catalogue.declarationsOf(symbol).flatMap(sharedCodeOf)];
      }),
    );
    const used = (node: ts.Node): ts.Node[] =>
      nodesIn(node)
        .flatMap((inner) => leads.get(inner) ?? [])
        .filter((code) => !files.get(code.getSourceFile())?.library);
    return new Map(
      entries
        .filter(({ library }) => !library)
        .map(({ id, parts }) => [id, [...reach<ts.Node>(parts, used)].map(spelled).join('\n')]),
    );
  });
}

/** The constant, function or enum outside all classes that a declaration makes. */
function sharedCodeOf(node: ts.Node): ts.Node[] {
  const around = nodesAround(node);
  if (around.some((each) => ts.isClassLikeDeclaration(each) || ts.isBlock(each))) return [];
  const code = ts.isBindingElement(node) ? around.find(ts.isVariableDeclaration) : node;
  if (!code) return [];
  if (ts.isVariableDeclaration(code)) {
    return code.initializer && ts.isClassExpression(code.initializer) ? [] : [code];
  }
  const isShared =
    ts.isFunctionDeclaration(code) || ts.isEnumDeclaration(code) || ts.isExportAssignment(code);
  return isShared ? [code] : [];
}

/** A node's tree as text. */
function spelled(node: ts.Node): string {
  const { ExportKeyword, DefaultKeyword, ImportKeyword } = ts.SyntaxKind;
  if (node.kind === ExportKeyword || node.kind === DefaultKeyword) return '';
  if (ts.isParenthesizedExpression(node)) return spelled(node.expression);
  if (ts.isImportTypeNode(node)) return node.qualifier ? spelled(node.qualifier) : 'import';
  if (ts.isCallExpression(node) && node.expression.kind === ImportKeyword) return 'import';

  const { text, operator, token } = node as { text?: string; operator?: number; token?: number };
  let inside = '';
  node.forEachChild((child) => void (inside += spelled(child)));
  return `(${JSON.stringify([node.kind, text, operator ?? token])}${inside})`;
}
