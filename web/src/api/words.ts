import { defineWords } from '../i18n';

export const words = defineWords(
  { undo: 'Undo', undone: (label: string) => `Undone: ${label}`, redone: (label: string) => `Redone: ${label}` },
  { undo: 'Deshacer', undone: (label) => `Deshecho: ${label}`, redone: (label) => `Rehecho: ${label}` },
);
