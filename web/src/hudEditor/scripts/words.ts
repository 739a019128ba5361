import { defineWords } from '../../i18n';

export const words = defineWords(
  {
    keys: 'Ctrl+Space suggests calls, state keys and widget ids. Changes save themselves, and reach an open table at once.',
    perSeat: 'per seat',
    ofTable: 'one value',
    unattached: 'This variant does not attach this script, so its tables do not run it.',
    attach: 'Attach it',
    attachOf: (file: string) => `Attach ${file}`,
  },
  {
    keys: 'Ctrl+Espacio sugiere llamadas, claves e ids de widgets. Los cambios se guardan solos y llegan enseguida a la mesa.',
    perSeat: 'por asiento',
    ofTable: 'un solo valor',
    unattached: 'Esta variante no usa este script, así que sus mesas no lo ejecutan.',
    attach: 'Añadirlo',
    attachOf: (file) => `Añadir ${file}`,
  },
);
