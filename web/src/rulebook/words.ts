// The words of the Rulebook screen.

import { defineWords, plural } from '../base/i18n';

export const words = defineWords(
  {
    noRules: 'Write the rules',
    noRulesText:
      'Type them as plain text, and get a book in your game’s theme, with its real cards and a list of components that counts itself.',
    start: 'Start a rulebook',
    useFile: (file: string) => `Use ${file}`,
    missingFile: (file: string) => `${file} is not in the game’s folder`,
    untranslated: 'The rules have no translation into this language, so these are the game’s own.',
    translate: (file: string) => `Translate them in ${file}`,
    hint: '## makes a heading, - a list, **stars** bold, and > a call-out.',
    insertCard: 'Card',
    insertIcon: 'Icon',
    insertPicture: 'Picture',
    insertComponents: 'Components',
    insertKeywords: 'Keywords',
    insertTable: 'Table',
    insert: (what: string) => `Insert: ${what}`,
    addPicture: 'Add a picture',
    dropPictures: 'Drop pictures to put them in the rules',
    search: 'Search',
    nothingFound: 'Nothing has that name.',
    tableHeading: 'Heading',
    form: 'Form',
    pages: 'Pages',
    booklet: 'Booklet',
    paper: 'Paper',
    gamesPaper: 'The game’s paper',
    downloadPdf: 'Download the PDF',
    downloadBooklet: 'Download the booklet',
    foldIt: 'Print it on both sides, flipping on the short edge, then fold the stack in half.',
    preview: 'The pages',
    page: (number: number) => `Page ${number}`,
    pageCount: (count: number) => plural(count, 'page', 'pages'),
    starter: (name: string, card: string) => `# ${name}

A game for 2 to 4 players, in about 30 minutes.

## The goal

Say who the players are, and how one of them wins.

## In the box

{components}

## Setting up

1. Shuffle the cards, and put them face down.
2. Each player draws **five cards**.
3. The youngest player goes first.

## A turn

Say what a player does, step by step.

${card}> **Example.** Show one turn from a real game.

## The end of the game

Say when the game ends, and who wins a tie.
`,
    starterCaption: 'A card',
  },
  {
    noRules: 'Escribe las reglas',
    noRulesText:
      'Escríbelas como texto simple y tendrás un libro con el tema de tu juego, con sus cartas de verdad y una lista de componentes que se cuenta sola.',
    start: 'Empezar un reglamento',
    useFile: (file) => `Usar ${file}`,
    missingFile: (file) => `${file} no está en la carpeta del juego`,
    untranslated: 'Las reglas no tienen traducción a este idioma, así que estas son las del juego.',
    translate: (file) => `Traducirlas en ${file}`,
    hint: '## hace un título, - una lista, **asteriscos** negrita y > un recuadro.',
    insertCard: 'Carta',
    insertIcon: 'Icono',
    insertPicture: 'Imagen',
    insertComponents: 'Componentes',
    insertKeywords: 'Palabras clave',
    insertTable: 'Tabla',
    insert: (what) => `Insertar: ${what}`,
    addPicture: 'Añadir una imagen',
    dropPictures: 'Suelta imágenes para ponerlas en las reglas',
    search: 'Buscar',
    nothingFound: 'Nada tiene ese nombre.',
    tableHeading: 'Título',
    form: 'Formato',
    pages: 'Páginas',
    booklet: 'Cuadernillo',
    paper: 'Papel',
    gamesPaper: 'El papel del juego',
    downloadPdf: 'Descargar el PDF',
    downloadBooklet: 'Descargar el cuadernillo',
    foldIt: 'Imprímelo a doble cara, girando por el borde corto, y dobla el montón por la mitad.',
    preview: 'Las páginas',
    page: (number) => `Página ${number}`,
    pageCount: (count) => plural(count, 'página', 'páginas'),
    starter: (name, card) => `# ${name}

Un juego para 2 a 4 personas, de unos 30 minutos.

## El objetivo

Cuenta quiénes son los jugadores y cómo gana uno de ellos.

## En la caja

{components}

## Preparación

1. Baraja las cartas y ponlas boca abajo.
2. Cada jugador roba **cinco cartas**.
3. Empieza el más joven.

## Un turno

Cuenta qué hace un jugador, paso a paso.

${card}> **Ejemplo.** Muestra un turno de una partida de verdad.

## El final de la partida

Cuenta cuándo acaba la partida y quién gana un empate.
`,
    starterCaption: 'Una carta',
  },
);
