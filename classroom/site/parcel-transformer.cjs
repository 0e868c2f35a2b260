// Parcel loads a plugin from a path, and runs it in our own process. The work is in game-code.ts.
const { Transformer } = require('@parcel/plugin');

module.exports = new Transformer({
  async transform({ asset, options }) {
    await globalThis[Symbol.for('pattern-arcade.prepareGameCode')](asset, options.projectRoot);
    return [asset];
  },
});
