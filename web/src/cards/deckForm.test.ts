import { expect, test } from 'vitest';
import { changedValues, formOf } from './deckForm';

const entry = {
  kind: 'board',
  grid: '8x6',
  track: { to: 30, path: 'around' },
  spaces: ['Deck', { name: 'Bank', x: '20mm' }],
};
const form = formOf('Map', 'board', entry);

test('changes only what was changed, and keeps what the form cannot show', () => {
  expect(changedValues(form, form, entry)).toEqual({});
  expect(changedValues(form, { ...form, size: '400x300', trackTo: 40, spaces: 'Deck\nVault' }, entry)).toEqual({
    size: '400x300mm',
    track: { to: 40, path: 'around' },
    spaces: ['Deck', { name: 'Vault', x: '20mm' }],
  });
});

test('takes the spaces away from a deck that stops being a board', () => {
  expect(changedValues(form, { ...form, kind: 'tile' }, entry)).toEqual({
    kind: 'tile',
    grid: null,
    track: null,
    spaces: null,
  });
});
