import { defineWords, plural } from '../../base/i18n';

export const words = defineWords(
  {
    tidy: 'Nothing to clean up',
    tidyText: 'Each picture is stored once. Every one is needed by a design, by an original or by Undo.',
    found: (count: number, size: string) => `${plural(count, 'unused picture', 'unused pictures')}, ${size}`,
    explanation: 'No design, original or step of Undo needs these. Deleting them cannot be undone.',
    clean: (size: string) => `Delete them and free ${size}`,
    freed: (size: string) => `Freed ${size}`,
  },
  {
    tidy: 'No hay nada que limpiar',
    tidyText: 'Cada imagen se guarda una sola vez. Todas hacen falta para un diseño, un original o Deshacer.',
    found: (count, size) => `${plural(count, 'imagen sin usar', 'imágenes sin usar')}, ${size}`,
    explanation: 'Ningún diseño, original ni paso de Deshacer las necesita. Borrarlas no se puede deshacer.',
    clean: (size) => `Borrarlas y liberar ${size}`,
    freed: (size) => `${size} liberados`,
  },
);
