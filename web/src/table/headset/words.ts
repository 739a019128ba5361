import { defineWords } from '../../base/i18n';

export const words = defineWords(
  {
    enter: 'Enter VR',
    exit: 'Exit VR',
    inHeadset: 'The table is open in your headset.',
    needsHttps: 'VR needs a secure link. The host must start the table with --lan --https.',
    failed: 'VR did not start. Allow it for this page, and try again.',
  },
  {
    enter: 'Entrar en RV',
    exit: 'Salir de la RV',
    inHeadset: 'La mesa está abierta en tu visor.',
    needsHttps: 'La RV necesita un enlace seguro. El anfitrión debe abrir la mesa con --lan --https.',
    failed: 'La RV no se ha iniciado. Permítela en esta página y vuelve a intentarlo.',
  },
);
