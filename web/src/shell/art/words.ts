// The words for setting and framing art.

import { defineWords, plural } from '../../base/i18n';

export const words = defineWords(
  {
    setArt: 'Set art',
    frameArt: 'Frame art',
    artWindow: 'Art: arrow keys move it, plus and minus zoom',
    artHint: 'Drag the art to move it, and scroll to zoom.',
    artUnusable: (names: string) => `Cannot be used as art: ${names}`,
    artTypes: 'Save pictures as PNG, JPEG, WebP, TIFF, GIF or SVG.',
    noArtMatched: 'No picture is named like a card',
    nameArtLikeCards: 'Name each file after its card, such as ember-fox.png, or drop one picture on one card.',
    addingArt: (done: number, all: number) => `Adding art: ${done} of ${all}`,
    artMatched: (matched: number, all: number) => `Matched ${matched} of ${plural(all, 'picture', 'pictures')}`,
    artLeftOver: (names: string) => `Left over: ${names}`,
  },
  {
    setArt: 'Poner ilustración',
    frameArt: 'Encuadrar ilustración',
    artWindow: 'Ilustración: las flechas la mueven, más y menos la amplían',
    artHint: 'Arrastra la ilustración para moverla y usa la rueda para ampliarla.',
    artUnusable: (names) => `No se puede usar como ilustración: ${names}`,
    artTypes: 'Guarda las imágenes como PNG, JPEG, WebP, TIFF, GIF o SVG.',
    noArtMatched: 'Ninguna imagen se llama como una carta',
    nameArtLikeCards:
      'Pon a cada archivo el nombre de su carta, como zorro-de-fuego.png, o suelta una imagen sobre una carta.',
    addingArt: (done, all) => `Añadiendo ilustraciones: ${done} de ${all}`,
    artMatched: (matched, all) => `Asignadas: ${matched} de ${plural(all, 'imagen', 'imágenes')}`,
    artLeftOver: (names) => `Sin asignar: ${names}`,
  },
);
