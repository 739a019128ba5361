// Runs the check of the layers on small trees, to show that each of its rules can fail.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const web = fileURLToPath(new URL('..', import.meta.url));
const program = join(web, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
const rules = join(web, '.dependency-cruiser.js');

/** Checks a `src` folder that holds these files. */
function check(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'overhand-layers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, 'src', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return spawnSync(process.execPath, [program, '--config', rules, 'src'], { cwd: folder, encoding: 'utf8' });
}

test('each kind of wrong import is refused, and no right one', { timeout: 60_000 }, () => {
  const { status, stdout } = check({
    'base/ui/Button.tsx': "import type { Route } from '../../shell/navigation/routes'; export const b = <b />;",
    'base/store/store.ts': "import '../ui/Button';",
    'base/unlisted/thing.ts': '',
    'shell/navigation/routes.ts': 'export type Route = string;',
    'cards/CardsScreen.tsx': "import './view'; import '../base/store/store'; import '../base/unlisted/thing';",
    'cards/view.ts': "import './gone';",
    'print/jobs.ts': "import '../cards/view';",
    'hudEditor/canvas.ts': "import '../table/felt/geometry'; import '../table/socket';",
    'table/felt/geometry.ts': '',
    'table/socket.ts': "import '../base/store/store';",
    'editor/first.ts': "import './second';",
    'editor/second.ts': "export const load = () => import('./first');",
    'app/screens.ts': "import '../cards/CardsScreen'; import '../cards/view';",
  });

  const found = stdout.replace(/\s+/g, ' ').match(/error \S+ \S+ → \S+/g);
  expect(found?.toSorted()).toEqual([
    'error app-imports-only-screens-and-indexes: src/app/screens.ts → src/cards/view.ts',
    'error feature-imports-no-other-feature: src/cards/CardsScreen.tsx → src/base/unlisted/thing.ts',
    'error feature-imports-no-other-feature: src/hudEditor/canvas.ts → src/table/socket.ts',
    'error feature-imports-no-other-feature: src/print/jobs.ts → src/cards/view.ts',
    'error no-cycle: src/editor/first.ts → src/editor/second.ts',
    'error no-missing-file: src/cards/view.ts → ./gone',
    'error shared-code-imports-only-downwards: src/base/ui/Button.tsx → src/shell/navigation/routes.ts',
    'error shared-folder-must-be-listed: src/cards/CardsScreen.tsx → src/base/unlisted/thing.ts',
    'error table-imports-only-downwards: src/table/socket.ts → src/base/store/store.ts',
  ]);
  expect(status).not.toBe(0);
});
