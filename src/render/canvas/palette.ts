/** The colours that are drawn at run time: text, shapes, tints and particles. */
export const COLOURS = {
  ink: '#2b1b2f',
  white: '#fff8ec',
  mustard: '#ffd23f',
  ketchup: '#ff5247',
  relish: '#7fe06a',
  water: '#7fd8f2',
  pink: '#ff8fc0',
  orange: '#ff9a3c',
} as const;

export type Colour = keyof typeof COLOURS;
