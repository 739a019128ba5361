import { defineWords } from '../i18n';

export const words = defineWords(
  {
    close: 'Close',
    reset: (label: string) => `Reset ${label}`,
    pickColor: (label: string) => `Pick ${label}`,
    suggestions: 'Show suggestions',
    nothingMatches: 'Nothing matches',
    choose: 'Choose…',
    resize: 'Resize panels',
    notifications: 'Notifications',
    cannotDraw: 'This card cannot be drawn',
  },
  {
    close: 'Cerrar',
    reset: (label) => `Restablecer ${label}`,
    pickColor: (label) => `Elegir ${label}`,
    suggestions: 'Mostrar sugerencias',
    nothingMatches: 'Nada coincide',
    choose: 'Elegir…',
    resize: 'Cambiar el tamaño de los paneles',
    notifications: 'Avisos',
    cannotDraw: 'No se puede dibujar esta carta',
  },
);
