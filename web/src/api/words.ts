import { defineWords } from '../i18n';

export const words = defineWords(
  { undone: (label: string) => `Undone: ${label}`, redone: (label: string) => `Redone: ${label}` },
  { undone: (label) => `Deshecho: ${label}`, redone: (label) => `Rehecho: ${label}` },
);
