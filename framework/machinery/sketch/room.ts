/** A page with more than this above its game is meant to be scrolled. */
const MOST_ABOVE_PX = 120;

/** Tells the stylesheet what lies above and below a canvas, so that all of it fits the window. */
export function measureRoom(host: HTMLElement, controls: HTMLElement): ResizeObserver {
  const measure = (): void => {
    const above = (host.parentElement ?? host).getBoundingClientRect().top + scrollY;
    host.style.setProperty('--above', `${Math.min(above, MOST_ABOVE_PX)}px`);
    host.style.setProperty('--below', `${controls.offsetHeight}px`);
  };
  // An observer may not resize what it observes.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const element of [controls, document.body]) observer.observe(element);
  return observer;
}
