import { expect } from 'chai';
import { handoutFiles } from '../../../classroom/author/handout-files.ts';
import { lessonsAndLabs } from '../../../classroom/project/lab.ts';
import { toolSettings } from '../../../classroom/project/settings.ts';
import { importsAmong, nodesIn, parseCode } from '../../../classroom/project/syntax.ts';
import { toolFiles } from '../../../classroom/project/tool-files.ts';

/** These are run, or found by name, and never imported. */
const UNNAMED = /^(@types\/|@parcel\/|(parcel|tsx|@lezer\/lr)$)/;

function packagesImportedBy(files) {
  const names = [...files]
    .filter(([path]) => /\.c?[jt]s$/.test(path))
    .flatMap(([path, bytes]) => importsAmong(nodesIn(parseCode(String(bytes), path))))
    .map(({ value }) => /^(@[^/]+\/)?[^/]+/.exec(value)[0]);
  return Object.keys(toolSettings('package.json').dependencies).filter((name) =>
    names.includes(name),
  );
}

describe('the packages of a copy of the tool', () => {
  it('are, in a handout, just those that it uses', () => {
    const files = handoutFiles(lessonsAndLabs());
    const installed = Object.keys(JSON.parse(String(files.get('package.json'))).dependencies);
    const imported = packagesImportedBy(files);
    expect(installed).to.include.members(imported);
    expect(
      installed.filter((name) => !imported.includes(name) && !UNNAMED.test(name)),
    ).to.deep.equal([]);
  });

  it("are, in a Gradescope bundle, all that it uses and none of a site's", () => {
    const files = toolFiles(['instructor/gradescope']);
    const installed = Object.keys(JSON.parse(String(files.get('package.json'))).dependencies);
    expect(installed).to.include.members(packagesImportedBy(files));
    expect(String(files.get('package-lock.json'))).not.to.match(
      /codemirror|esbuild-wasm|typescript-js|"pathe"/,
    );
  });
});
