// Which folders of `src` may import which. `npm run layers` checks it, and README.md explains it.

/** From the bottom up: each of these folders may import only those before it. */
const sharedFolders = [
  'base/i18n',
  'base/ui',
  'base/api',
  'base/problems',
  'base/store',
  'shell/navigation',
  'shell/settings',
  'shell/sheet',
  'shell/problemLinks',
  'shell/pictures',
  'shell/art',
  'shell/codeEditor',
];

/** The table's page, from the bottom up. It uses none of the studio's store and none of the shell. */
const tableFolders = ['hud', 'table', 'vr'];
const baseOfTable = ['base/i18n', 'base/ui', 'base/api'];

/** What the HUD editor borrows from the table's page, so that it shows a layout as a table does. */
const lentToHudEditor = ['^src/hud/', '^src/table/felt/(framing|geometry)\\.ts$', '^src/vr/VrFrame\\.tsx$'];

/** Any other folder of `src` is a feature. */
const notFeatures = ['base', 'shell', 'app', ...tableFolders];

/** A pattern for the files in any of these folders. */
function inside(folders) {
  return `^src/(${folders.join('|')})/`;
}

/** A rule that the files that `from` matches import nothing from `src` but what `allowed` matches. */
function importsOnly(name, from, allowed) {
  return { name, severity: 'error', from, to: { path: '^src/', pathNot: allowed } };
}

/** The rules for a stack of folders, each of which may import itself, those before it and `foundation`. */
function stackRules(name, folders, foundation) {
  return folders.map((folder, index) => {
    const allowed = [...foundation, ...folders.slice(0, index + 1)];
    return importsOnly(name, { path: inside([folder]) }, [inside(allowed)]);
  });
}

export default {
  forbidden: [
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-missing-file', severity: 'error', from: {}, to: { couldNotResolve: true, path: '^\\.' } },
    ...stackRules('shared-code-imports-only-downwards', sharedFolders, []),
    ...stackRules('table-imports-only-downwards', tableFolders, baseOfTable),
    {
      name: 'shared-folder-must-be-listed',
      severity: 'error',
      from: {},
      to: { path: inside(['base', 'shell']), pathNot: inside(sharedFolders) },
    },
    importsOnly(
      'feature-imports-no-other-feature',
      { path: '^src/([^/]+)/', pathNot: inside([...notFeatures, 'hudEditor']) },
      ['^src/$1/', inside(sharedFolders)],
    ),
    importsOnly('feature-imports-no-other-feature', { path: inside(['hudEditor']) }, [
      inside(['hudEditor', ...sharedFolders]),
      ...lentToHudEditor,
    ]),
    importsOnly('app-imports-only-screens-and-indexes', { path: inside(['app']) }, [
      inside(['app', ...sharedFolders]),
      '^src/[^/]+/(\\w+Screen\\.tsx|index\\.ts)$',
    ]),
  ],
  options: {
    // Imports of types count too. They are read with TypeScript 6, since version 7 has no such interface.
    parser: 'tsc',
    tsPreCompilationDeps: true,
    exclude: 'node_modules',
  },
};
