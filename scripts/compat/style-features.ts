// Lists the features of a built stylesheet that one of the oldest browsers lacks.
import { type Block, type CssNode, parse, walk } from 'css-tree';
import { findFeature, isSupported } from './support.ts';

const PREFIXES = ['-webkit-', '-moz-'];
const TYPE_GROUPS = ['', 'color.', 'gradient.', 'image.', 'basic-shape.', 'easing-function.', 'transform-function.'];

function isPrefixed(name: string): boolean {
  return name.startsWith('-');
}

/** The prefixes with which `block` also declares `property`. */
function listPrefixes(block: Block | null, property: string): string[] {
  const isDeclared = (name: string): boolean =>
    block?.children.some((node) => node.type === 'Declaration' && node.property === name) ?? false;
  return PREFIXES.filter((prefix) => isDeclared(prefix + property));
}

function getFeaturePath(node: CssNode, property: string | undefined): string | undefined {
  switch (node.type) {
    case 'Declaration':
      return `css.properties.${node.property}`;
    case 'Identifier':
      return `css.properties.${property}.${node.name}`;
    case 'Function':
      return TYPE_GROUPS.map((group) => `css.types.${group}${node.name}`).find(findFeature);
    case 'Dimension':
      return `css.types.length.${node.unit}`;
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return isPrefixed(node.name) ? undefined : `css.selectors.${node.name}`;
    case 'NestingSelector':
      return 'css.selectors.nesting';
    case 'Atrule':
      return `css.at-rules.${node.name}`;
    case 'Feature':
      return `css.at-rules.media.${node.name}`;
    default:
      return undefined;
  }
}

export function listUnsupportedStyleFeatures(css: string): Set<string> {
  const paths = new Set<string>();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const property = node.type === 'Declaration' ? node.property : this.declaration?.property;
    // A prefixed property is for the engines that lack the standard one, and is checked with that.
    if (property && isPrefixed(property) && node.type === 'Declaration') return;
    const path = getFeaturePath(node, property);
    if (path && !isSupported(path, listPrefixes(this.block, property ?? ''))) paths.add(path);
  });
  return paths;
}
