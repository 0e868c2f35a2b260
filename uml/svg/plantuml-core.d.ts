declare module '@plantuml/core' {
  export function renderToString(
    lines: string[],
    onSvg: (svg: string) => void,
    onError: (message: unknown) => void,
    options: { maxSvgSize: number },
  ): void;
}

declare module '@plantuml/core/viz-global.js';
