import type { Command } from 'commander';

export function addBuild(program: Command): void {
  program
    .command('build')
    .description('build the gallery and the games as a static site that holds no source')
    .option('--out <dir>', "where the site goes (default: the project's dist/)")
    .action(async (options: { out?: string }) => {
      const { buildSite } = await import('../site/build.ts');
      await buildSite(options.out);
    });
}
