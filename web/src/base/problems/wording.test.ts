// Checks the page's words for problems against the Rust sources.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { kinds } from './kinds';
import { spanishSentences } from './spanish';

const repository = fileURLToPath(new URL('../../../..', import.meta.url));

test('every kind of problem has words, and every Spanish sentence an English one', () => {
  const crates = join(repository, 'crates');
  const sources = readdirSync(crates, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.rs'));
  const rust = sources.map((file) => readFileSync(join(crates, file), 'utf8')).join('\n');
  expect(Object.keys(spanishSentences).filter((english) => !rust.includes(english))).toEqual([]);
  const variants = readFileSync(join(crates, 'problem/src/kind.rs'), 'utf8').match(/(?<=^ {4})\w+(?=,$)/gm) ?? [];
  expect(variants).toContain('TextOverflow');
  expect(variants.filter((name) => !kinds[name.replace(/\B[A-Z]/g, '_$&').toLowerCase()])).toEqual([]);
});
