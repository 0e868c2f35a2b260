/** The methods that `Graphics` has from p5. */
// prettier-ignore
const METHODS = [
  'background', 'fill', 'noFill', 'stroke', 'noStroke', 'strokeWeight',
  'point', 'line', 'circle', 'ellipse', 'arc', 'rect', 'square', 'rectMode', 'triangle',
  'beginShape', 'vertex', 'endShape',
  'text', 'textSize', 'textFont', 'textStyle', 'textAlign',
  'push', 'pop', 'translate', 'rotate', 'scale',
] as const;

type Method = (typeof METHODS)[number];
type Methods = Record<Method, (...values: unknown[]) => void>;

/** One use of `Graphics`: the method's name, then its arguments. */
export type Call = readonly [method: Method, ...values: unknown[]];

/** Drawing methods that draw nothing, and only tell of each call. */
export function methodsThatReport(report: (call: Call) => void): Methods {
  const methods = METHODS.map((name) => [
    name,
    (...values: unknown[]) => report([name, ...values]),
  ]);
  return Object.fromEntries(methods);
}
