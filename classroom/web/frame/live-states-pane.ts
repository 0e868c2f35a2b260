import { LiveStates, type Light } from '../../../uml/viewer/live-states.ts';
import type { LiveDiagram } from '../../../uml/viewer/viewer-data.ts';
import { messageOf } from '../../project/user-error.ts';
import type { GameScreen } from './game-screen.ts';

/** The state diagrams that the panel shows. Drawing is heavy, so it waits until they are in view. */
export class LiveStatesPane {
  readonly element = document.createElement('section');
  private figures = new Map<string, LiveStates>();
  private screen?: GameScreen;
  private drawnFor?: GameScreen;
  private drawn = '';
  private isInView = false;
  private isDrawing = false;

  constructor(private readonly diagrams: () => Promise<LiveDiagram[]>) {
    const { element } = this;
    element.className = 'live-states';
    element.hidden = true;
    element.textContent = 'Drawing the states…';
    element.setAttribute('aria-label', 'The State pattern at work');
    new IntersectionObserver((changes) => {
      this.isInView = changes.at(-1)?.isIntersecting === true;
      void this.catchUp();
    }).observe(element);
  }

  follow(screen: GameScreen): void {
    this.screen = screen;
    void this.catchUp();
  }

  /** The game has made a state machine. */
  offer(): void {
    this.element.hidden = false;
    dispatchEvent(new Event('live-states'));
  }

  light(name: string, lights: readonly Light[]): void {
    this.figures.get(name)?.show(lights);
  }

  private async catchUp(): Promise<void> {
    const { screen } = this;
    if (!this.isInView || this.isDrawing || screen === this.drawnFor) return;
    [this.isDrawing, this.drawnFor] = [true, screen];
    try {
      const diagrams = await this.diagrams();
      this.hang(diagrams);
      void screen?.controls.lightUp(diagrams);
    } catch (error) {
      [this.element.textContent, this.drawn] = [messageOf(error), ''];
    }
    this.isDrawing = false;
    await this.catchUp();
  }

  private hang(diagrams: readonly LiveDiagram[]): void {
    if (this.drawn === JSON.stringify(diagrams)) return;
    this.drawn = JSON.stringify(diagrams);
    this.figures = new Map(diagrams.map((diagram) => [diagram.name, new LiveStates(diagram)]));
    this.element.replaceChildren(...[...this.figures.values()].map(({ element }) => element));
    if (diagrams.length === 0) this.element.append('No states were found in your code.');
  }
}
