export type Direction = 'top to bottom' | 'left to right';

export const INK = '#22264B';
export const PAPER = '#FDFDFF';
export const OWN_FILL = '#FFF6DC';

/** Every diagram brings its own light paper, so that it reads on a dark page too. */
export const LOOK = [
  `skinparam backgroundColor ${PAPER}`,
  'skinparam defaultFontName Arial',
  `skinparam defaultFontColor ${INK}`,
  `skinparam ArrowColor ${INK}`,
  'skinparam ArrowFontSize 12',
  'skinparam LegendBackgroundColor #FDFDFF',
  'skinparam LegendBorderColor #C5C9E0',
  'skinparam LegendFontSize 12',
  'skinparam roundCorner 8',
];

export function plantUmlDocument(direction: Direction, lines: readonly string[]): string {
  return ['@startuml', ...LOOK, `${direction} direction`, ...lines, '@enduml', ''].join('\n');
}

export function legend(lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', 'legend bottom left', ...lines, 'end legend'] : [];
}
