// The words of the rulebook at the table.

import { defineWords } from '../../base/i18n';

export const words = defineWords(
  {
    rules: 'Rules',
    goTo: 'Go to a section',
    close: 'Close',
    cannotShow: 'The rules cannot be shown. The host can find out why with “overhand check”.',
  },
  {
    rules: 'Reglas',
    goTo: 'Ir a una sección',
    close: 'Cerrar',
    cannotShow: 'No se pueden mostrar las reglas. El anfitrión puede ver por qué con «overhand check».',
  },
);
