// Fills given/packs/packs.json from the catalogue: npx tsx labs/binario/make-packs.ts
// Players may have begun a pack that is there already, so only new ones are made.
import { writeFileSync } from 'node:fs';
import { Random } from '#framework';
import { MODES, type Mode, type Pack } from './given/packs/catalogue.ts';
import stored from './given/packs/packs.json';
import { codeOf } from './given/formats/puzzle-code.ts';
import { generate } from './src/index.ts';

function make({ variants }: Mode, { boards, difficulty }: Pack, random: Random): string[] {
  return boards.flatMap(([count, width, height, shape = 'full']) =>
    Array.from({ length: count }, () => {
      const made = generate({
        width,
        height,
        shape,
        variants,
        difficulty,
        seed: random.nextSeed(),
      });
      if ('refusal' in made) throw new Error(made.refusal);
      return codeOf(made.puzzle);
    }),
  );
}

const packs: Record<string, string[]> = stored;
for (const mode of MODES) {
  for (const pack of mode.packs) {
    packs[pack.id] ??= make(mode, pack, new Random(Object.keys(packs).length));
  }
}
writeFileSync(
  new URL('given/packs/packs.json', import.meta.url),
  `${JSON.stringify(packs, null, 2)}\n`,
);
