import { defineWords } from '../base/i18n';

export const words = defineWords(
  {
    actions: 'Actions',
    close: 'Close',
    confirm: 'Confirm',
    search: 'Search',
    noMatch: 'Nothing matches.',
    question: 'Question',
    timeLeft: 'Time left',
    active: 'Active',
    up: 'raised',
    down: 'lowered',
    pick: (least: number, most: number) => {
      if (least === most) return `Pick ${most}`;
      return least === 0 ? `Pick up to ${most}` : `Pick ${least} to ${most}`;
    },
    picked: (count: number) => `${count} picked`,
  },
  {
    actions: 'Acciones',
    close: 'Cerrar',
    confirm: 'Confirmar',
    search: 'Buscar',
    noMatch: 'No hay coincidencias.',
    question: 'Pregunta',
    timeLeft: 'Tiempo restante',
    active: 'Activo',
    up: 'ha subido',
    down: 'ha bajado',
    pick: (least, most) => {
      if (least === most) return `Elige ${most}`;
      return least === 0 ? `Elige hasta ${most}` : `Elige de ${least} a ${most}`;
    },
    picked: (count) => `llevas ${count}`,
  },
);
