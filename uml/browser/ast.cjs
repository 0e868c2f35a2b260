// Stands in for 'typescript/ast'. The older TypeScript has the same tests, a few under other names.
const ts = require('typescript-js');

module.exports = {
  ...ts,
  isClassLikeDeclaration: ts.isClassLike,
  isParameterDeclaration: ts.isParameter,
  isPropertySignatureDeclaration: ts.isPropertySignature,
  isSignatureDeclaration: ts.isFunctionLike,
  isStringLiteralLikeNode: ts.isStringLiteralLike,
  isSuperExpression: ({ kind }) => kind === ts.SyntaxKind.SuperKeyword,
  isThisExpression: ({ kind }) => kind === ts.SyntaxKind.ThisKeyword,
};
