import { defineWords } from '../../base/i18n';

export const words = defineWords(
  {
    textOf: (file: string) => `Text of ${file}`,
    editFile: (file: string) => `Edit ${file}`,
    problems: 'Problems in this file',
    goToLine: (line: number) => `Go to line ${line}`,
    keys: 'Ctrl+Space suggests keys. Changes save themselves.',
  },
  {
    textOf: (file) => `Texto de ${file}`,
    editFile: (file) => `Editar ${file}`,
    problems: 'Problemas de este archivo',
    goToLine: (line) => `Ir a la línea ${line}`,
    keys: 'Ctrl+Espacio sugiere claves. Los cambios se guardan solos.',
  },
);
