// For an installed tool alone. Parcel takes its resolver's settings from the project's package.json,
// which is then the instructor's, so this does what ours says there. @parcel/node-resolver-core is
// no public part of Parcel: if its arguments change, `play` and `build` fail once installed.
const path = require('node:path');
const NodeResolver = require('@parcel/node-resolver-core').default;
const { Resolver } = require('@parcel/plugin');
const { imports } = require('../../package.json');

module.exports = new Resolver({
  loadConfig: ({ options, logger }) =>
    new NodeResolver({
      fs: options.inputFS,
      projectRoot: options.projectRoot,
      // A library's development build would fill the student's console with its own notices.
      mode: 'production',
      packageExports: true,
      logger,
    }),
  resolve({ dependency, specifier, config: resolver }) {
    if (Object.hasOwn(imports, specifier)) {
      return { filePath: path.join(__dirname, '../..', imports[specifier]) };
    }
    // A library that only asks `typeof Buffer` would get all of Node's Buffer bundled with it.
    if (specifier === 'buffer') {
      return { filePath: path.join(__dirname, 'no-buffer.js'), code: ';' };
    }
    // Our alias looks for it in the tool's own folder, and npm installs it beside the tool.
    if (specifier === 'lit-html' || specifier.startsWith('lit-html/directives/')) {
      const file = specifier === 'lit-html' ? 'lit-html.js' : specifier.slice('lit-html/'.length);
      return { filePath: path.join(require.resolve('lit-html'), '../..', file) };
    }
    const { specifierType, range, resolveFrom, env, sourcePath, loc, packageConditions } =
      dependency;
    const request = { specifierType, range, env, sourcePath, loc, packageConditions };
    return resolver.resolve({ ...request, filename: specifier, parent: resolveFrom });
  },
});
