// The words of the Problems screen.

import { defineWords } from '../base/i18n';

export const words = defineWords(
  {
    problems: 'Problems',
    level: 'Level',
    all: 'All',
    error: 'Errors',
    warning: 'Warnings',
    note: 'Notes',
    kind: 'Kind',
    everyKind: 'Every kind',
    checking: 'Checking the cards…',
    none: 'No problems',
    noneText: 'Every text fits, and nothing is missing.',
    noneOfThese: 'None of these',
    showAll: 'Show all',
    goPrint: 'Print the game',
    toSlot: (slot: string) => `Slot ${slot}`,
    toLayout: 'Open Layout',
    card: 'The card with this problem',
  },
  {
    problems: 'Problemas',
    level: 'Nivel',
    all: 'Todos',
    error: 'Errores',
    warning: 'Advertencias',
    note: 'Notas',
    kind: 'Clase',
    everyKind: 'Todas las clases',
    checking: 'Revisando las cartas…',
    none: 'No hay problemas',
    noneText: 'Todos los textos caben y no falta nada.',
    noneOfThese: 'Ninguno de estos',
    showAll: 'Mostrar todos',
    goPrint: 'Imprimir el juego',
    toSlot: (slot) => `Espacio ${slot}`,
    toLayout: 'Abrir Diseño',
    card: 'La carta con este problema',
  },
);
