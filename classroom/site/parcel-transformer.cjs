// Parcel loads a plugin from a path, and runs it in our own process. The work is in game-code.ts.
const { Transformer } = require('@parcel/plugin');

module.exports = new Transformer({
  async transform({ asset, options }) {
    // Parcel's own `env` would not reach this file in an installed tool, under node_modules.
    if (asset.filePath.endsWith('beside-game.ts')) {
      asset.setCode((await asset.getCode()).replace('process.env.ARCADE_SITE', "'yes'"));
    }
    await globalThis[Symbol.for('pattern-arcade.prepareGameCode')](asset, options.projectRoot);
    return [asset];
  },
});
