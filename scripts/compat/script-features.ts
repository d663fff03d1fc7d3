// Lists the built-ins and web APIs that TypeScript source uses. Types tell `Set`'s methods from an array's.
import { resolve } from 'node:path';
import { isBindingElement, isIdentifier, isObjectBindingPattern, isTypeNode, type Node } from 'typescript/ast';
import { API, type Checker, type Symbol as TypeSymbol } from 'typescript/sync';
import { findFeature } from './support.ts';

const LIBRARY_FILE_PATTERN = /\/lib\.[\w.]+\.d\.ts$/;
/** TypeScript's names for interfaces that the compatibility data names differently. */
const OWNER_ALIASES: Readonly<Record<string, string>> = { IteratorObject: 'Iterator', RelativeIndexable: 'Array' };

interface SymbolUse {
  readonly symbol: TypeSymbol;
  /** The type that it was read from. A member of a mixin is listed under each interface that includes the mixin. */
  readonly receiver: Node | undefined;
}

function listSymbolUses(sourceFile: Node, checker: Checker): SymbolUse[] {
  const [identifiers, uses] = [[] as Node[], [] as SymbolUse[]];
  function visitNode(node: Node): void {
    if (isTypeNode(node)) return;
    if (isIdentifier(node)) identifiers.push(node);
    const key = isBindingElement(node) && isObjectBindingPattern(node.parent) && (node.propertyName ?? node.name);
    const symbol =
      key && isIdentifier(key) && checker.getPropertyOfType(checker.getTypeAtLocation(node.parent), key.text);
    if (symbol) uses.push({ symbol, receiver: node.parent });
    node.forEachChild(visitNode);
  }
  visitNode(sourceFile);
  for (const [index, symbol] of checker.getSymbolAtLocation(identifiers).entries()) {
    const parent = identifiers[index]?.parent;
    if (symbol)
      uses.push({ symbol, receiver: parent && 'expression' in parent ? (parent.expression as Node) : undefined });
  }
  return uses;
}

function findFeaturePath({ symbol, receiver }: SymbolUse, checker: Checker): string | undefined {
  const [declaration] = symbol.declarations;
  if (!declaration || !LIBRARY_FILE_PATTERN.test(declaration.path)) return undefined;
  const { name } = symbol;
  const owner = checker.getRootSymbols(symbol)[0]?.getParent()?.name;
  if (owner === undefined)
    return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`].find(findFeature);
  const receiverType = receiver && checker.getNonNullableType(checker.getTypeAtLocation(receiver));
  const owners = [owner, receiverType?.getSymbol()?.name ?? '', 'Navigator', 'Element', 'Document', 'TypedArray'];
  const paths = owners
    .map((candidate) => OWNER_ALIASES[candidate] ?? candidate.replace(/^Readonly|Constructor$/, ''))
    .flatMap((candidate) => [
      `javascript.builtins.${candidate}.${name}`,
      `javascript.builtins.Intl.${candidate}.${name}`,
      `api.${candidate}.${name}`,
      `api.${candidate}.${name}_static`,
    ]);
  // A static member of a class belongs to an anonymous type, so the receiver's own name identifies it.
  const staticPath = receiver && isIdentifier(receiver) ? [`api.${receiver.text}.${name}_static`] : [];
  return [...staticPath, ...paths, `api.${name}`].find(findFeature);
}

/** Returns the path in the compatibility data of each feature that `filePaths` use. */
export function listScriptFeatures(filePaths: readonly string[]): Set<string> {
  const api = new API();
  try {
    const { options } = api.parseConfigFile(resolve('tsconfig.json'));
    const { program, checker } = api.createProgram(filePaths, options).getProject();
    const uses = filePaths.flatMap((path) => listSymbolUses(program.getSourceFile(path) as Node, checker));
    return new Set(uses.flatMap((use) => findFeaturePath(use, checker) ?? []));
  } finally {
    api.close();
  }
}
