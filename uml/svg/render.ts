import { FONT } from './arial.ts';
import { startThread, type Thread } from './thread.ts';

/**
 * PlantUML reports a mistake as a picture, in this green, which it doesn't document. If the colour
 * changes, such a picture is saved as if it were the diagram.
 */
const ERROR_PICTURE = /<text [^>]*fill="#33FF02"/;

let running: Thread | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Draws PlantUML as an SVG, with no Java, server or browser. Equal text gives equal bytes. */
export function renderSvg(
  plantUml: string,
  { limitMs }: { limitMs?: number } = {},
): Promise<string> {
  // The engine hangs if it is given a diagram before it has finished the last.
  const svg = queue.then(() => renderNow(plantUml, limitMs));
  queue = svg.catch(() => {});
  return svg;
}

export function widthOf(svg: string): number {
  return Number(/<svg [^>]*\bwidth="([\d.]+)/.exec(svg)?.[1]);
}

async function renderNow(plantUml: string, limitMs?: number): Promise<string> {
  const thread = (running ??= startThread());
  const signal = limitMs === undefined ? undefined : AbortSignal.timeout(limitMs);
  try {
    const reply = await thread.draw(plantUml, signal);
    if ('error' in reply) throw new Error(`PlantUML failed: ${reply.error}`);
    if (ERROR_PICTURE.test(reply.svg)) {
      const words = reply.svg
        .replaceAll(/<[^>]*>/g, '')
        .trim()
        .split('\n');
      throw new Error(`PlantUML refused a line: ${words.slice(-2).join('')}`);
    }
    return reply.svg.replaceAll(' font-family="Arial"', '').replace('<svg ', `<svg ${FONT} `);
  } catch (error) {
    running = undefined;
    await thread.end();
    throw signal?.aborted ? new Error('PlantUML took too long to draw it.') : error;
  }
}
