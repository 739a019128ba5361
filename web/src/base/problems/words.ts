import { defineWords } from '../i18n';

export const words = defineWords(
  {
    problem: 'Problem',
    fetchAgain: 'Try again',
    insertIt: 'Correct the name, or put it in with the buttons of the Rulebook screen.',
    checkConnection: 'Check your connection, then try again on the Magic screen or the Print screen.',
    didYouMean: (word: string) => `Did you mean “${word}”?`,
    chooseFrom: (choices: string) => `Choose from: ${choices}`,
    getFont: (font: string) => `When you are online, download the free font ${font} under Layout.`,
  },
  {
    problem: 'Problema',
    fetchAgain: 'Reintentar',
    insertIt: 'Corrige el nombre, o insértalo con los botones de la pantalla Reglamento.',
    checkConnection: 'Comprueba la conexión y reinténtalo en la pantalla de Magic o en la de imprimir.',
    didYouMean: (word) => `¿Querías decir «${word}»?`,
    chooseFrom: (choices) => `Elige entre: ${choices}`,
    getFont: (font) => `Cuando tengas conexión, descarga en Diseño la fuente gratuita ${font}.`,
  },
);
