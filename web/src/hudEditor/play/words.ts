import { defineWords } from '../../base/i18n';

export const words = defineWords(
  {
    none: 'No trial is dealt',
    failed: 'The table could not be opened',
    about: 'A trial follows your edits as you make them. It is not saved, and counts as no playtest.',
    otherVariant: 'Another variant is on view. Deal again to play that one.',
    variant: (name: string) => `Variant: ${name}`,
    dealing: 'Dealing…',
    deal: 'Deal',
    dealAgain: 'Deal again',
    left: 'Left screen',
    right: 'Right screen',
    host: 'Host',
    spectator: 'Spectator',
    ownTab: 'Open in its own tab',
  },
  {
    none: 'No hay ningún ensayo repartido',
    failed: 'No se pudo abrir la mesa',
    about: 'Un ensayo sigue tus cambios mientras los haces. No se guarda ni cuenta como partida de prueba.',
    otherVariant: 'Estás viendo otra variante. Reparte de nuevo para jugarla.',
    variant: (name) => `Variante: ${name}`,
    dealing: 'Repartiendo…',
    deal: 'Repartir',
    dealAgain: 'Repartir de nuevo',
    left: 'Pantalla izquierda',
    right: 'Pantalla derecha',
    host: 'Anfitrión',
    spectator: 'Espectador',
    ownTab: 'Abrir en su propia pestaña',
  },
);
