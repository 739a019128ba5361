import { defineWords } from '../../base/i18n';

export const words = defineWords(
  {
    keys: 'Ctrl+Space suggests calls, state keys and widget ids. Changes save themselves, and reach an open table at once.',
    perSeat: 'per seat',
    ofTable: 'one value',
  },
  {
    keys: 'Ctrl+Espacio sugiere llamadas, claves e ids de widgets. Los cambios se guardan solos y llegan enseguida a la mesa.',
    perSeat: 'por asiento',
    ofTable: 'un solo valor',
  },
);
