// Checks how the page words the server's problems.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { kinds } from './kinds';
import { wordProblem } from './wording';

// The words read the browser's language when they are imported.
vi.hoisted(() => {
  vi.stubGlobal('navigator', { language: 'en' });
  vi.stubGlobal('document', { documentElement: { style: {} } });
});

const repository = fileURLToPath(new URL('../../../..', import.meta.url));

const missingFile = {
  level: 'error',
  kind: 'missing_file',
  args: {},
  summary: 'there is no file `a.csv`',
  advice: 'correct the name',
  spanish: { summary: 'no existe el archivo `a.csv`', advice: 'corrige el nombre' },
  at: null,
  file: null,
  line: null,
  card: null,
  column: null,
  slot: null,
} as const;

test('a problem and its advice are worded in the language that was asked for', () => {
  expect(wordProblem(missingFile, 'en')).toMatchObject({
    summary: 'There is no file “a.csv”',
    advice: 'Correct the name.',
  });
  expect(wordProblem(missingFile, 'es')).toMatchObject({
    summary: 'No existe el archivo «a.csv»',
    advice: 'Corrige el nombre.',
  });
});

test('advice for a terminal gives way to the advice of its kind, in Spanish too', () => {
  const problem = { ...missingFile, advice: 'run overhand new' };
  expect(wordProblem(problem, 'es').advice).toBe(kinds.missing_file?.es[1]);
});

test('every kind of problem has words', () => {
  const crates = join(repository, 'crates');
  const variants = readFileSync(join(crates, 'problem/src/kind.rs'), 'utf8').match(/(?<=^ {4})\w+(?=,$)/gm) ?? [];
  expect(variants).toContain('TextOverflow');
  expect(variants.filter((name) => !kinds[name.replace(/\B[A-Z]/g, '_$&').toLowerCase()])).toEqual([]);
});
