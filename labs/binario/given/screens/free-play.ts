import { html, type TemplateResult } from 'lit-html';
import {
  BOARD_SHAPES,
  DIFFICULTIES,
  MAX_SIDE,
  MIN_SIDE,
  VARIANTS,
  type Puzzle,
  type PuzzleRequest,
  type Variant,
} from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import { codeOf } from '../formats/puzzle-code.ts';
import { variantSwitches } from '../parts/switches.ts';
import { capitalised } from '../parts/words.ts';
import { Screen } from './screen.ts';

const SIDES = Array.from(
  { length: (MAX_SIDE - MIN_SIDE) / 2 + 1 },
  (_, index) => MIN_SIDE + 2 * index,
);
const PUZZLES_A_SHEET = 6;

type Choices = {
  -readonly [Name in 'width' | 'height' | 'shape' | 'difficulty']: PuzzleRequest[Name];
};

/** These outlast the screen, so that "another like that" is one tap. */
const choices: Choices = { width: 8, height: 8, shape: 'full', difficulty: 'normal' };
const variants = new Set<Variant>();

export class FreePlay extends Screen {
  readonly name = 'free-play';
  readonly title = 'Free play';
  private isBusy = false;
  private refusal = '';

  view(): TemplateResult {
    return this.menu(
      html`<div class="card form">
          <div class="pairs">
            ${select('width', SIDES)} ${select('height', SIDES)}
            ${select('difficulty', DIFFICULTIES)} ${select('shape', BOARD_SHAPES)}
          </div>
          ${variantSwitches(variants)}
        </div>
        <p class="gold" role="status">${this.isBusy ? 'Making…' : this.refusal}</p>
        <div class="choices">
          <button class="primary" @click=${() => this.play()}>Play</button>
          <button @click=${() => this.print()}>Print a sheet</button>
        </div>`,
    );
  }

  private async play(): Promise<void> {
    const { difficulty } = choices;
    const [puzzle] = await this.make(1);
    if (puzzle) {
      this.app.router.play({ puzzle, title: this.title, difficulty, parent: TO.freePlay });
    }
  }

  private async print(): Promise<void> {
    const puzzles = await this.make(PUZZLES_A_SHEET);
    if (puzzles.length > 0) this.app.router.go(TO.sheet(puzzles.map(codeOf)));
  }

  private async make(count: number): Promise<Puzzle[]> {
    if (this.isBusy) return [];
    const { solver, services } = this.app;
    const kind = { ...choices, variants: VARIANTS.filter((variant) => variants.has(variant)) };
    const puzzles: Puzzle[] = [];
    [this.isBusy, this.refusal] = [true, ''];
    this.app.refresh();
    while (puzzles.length < count && !this.refusal) {
      const made = await solver.generate({ ...kind, seed: services.random.nextSeed() });
      if ('puzzle' in made) puzzles.push(made.puzzle);
      else this.refusal = made.refusal || 'There is no such puzzle.';
    }
    this.isBusy = false;
    this.app.refresh();
    return puzzles;
  }
}

function select<Name extends keyof Choices>(
  name: Name,
  options: readonly Choices[Name][],
): TemplateResult {
  const choose = ({ target }: { target: HTMLSelectElement }): void => {
    choices[name] = options[target.selectedIndex] ?? choices[name];
  };
  return html`<label class="field">
    ${capitalised(name)}
    <select name=${name} @change=${choose}>
      ${options.map((option) => html`<option ?selected=${option === choices[name]}>${capitalised(String(option))}</option>`)}
    </select>
  </label>`;
}
