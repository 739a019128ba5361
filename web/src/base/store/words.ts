import { defineWords } from '../i18n';

export const words = defineWords(
  {
    undo: 'Undo',
    undone: (label: string) => `Undone: ${label}`,
    redone: (label: string) => `Redone: ${label}`,
    historyWaits: 'Undo and Redo work again once the waiting changes are saved or discarded',
  },
  {
    undo: 'Deshacer',
    undone: (label) => `Deshecho: ${label}`,
    redone: (label) => `Rehecho: ${label}`,
    historyWaits: 'Deshacer y Rehacer volverán a funcionar cuando los cambios en espera se guarden o se descarten',
  },
);
