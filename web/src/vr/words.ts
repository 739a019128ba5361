import { defineWords } from '../base/i18n';

export const words = defineWords(
  {
    all: 'All',
    previous: 'Previous page',
    next: 'Next page',
    recenter: 'Centre the view',
    guide: 'Point and press for what a card can do. Hold to move it.',
    frame: 'The table in a headset',
    lookAround: 'Drag to look around',
    closer: 'Look closer',
    wider: 'Look wider',
    ahead: 'Look ahead',
    select: (widget: string) => `Select ${widget}`,
    noGraphics: 'This browser cannot draw 3D. Turn on its graphics acceleration to see the VR frame.',
    card: 'Card',
  },
  {
    all: 'Todas',
    previous: 'Página anterior',
    next: 'Página siguiente',
    recenter: 'Centrar la vista',
    guide: 'Apunta y pulsa para ver qué hace una carta. Mantén para moverla.',
    frame: 'La mesa en un visor',
    lookAround: 'Arrastra para mirar alrededor',
    closer: 'Mirar de cerca',
    wider: 'Mirar de lejos',
    ahead: 'Mirar al frente',
    select: (widget) => `Seleccionar ${widget}`,
    noGraphics: 'Este navegador no puede dibujar en 3D. Activa su aceleración gráfica para ver el marco de RV.',
    card: 'Carta',
  },
);
