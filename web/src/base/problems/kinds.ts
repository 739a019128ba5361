/** For each kind of problem: what it is called, and how to mend it in the studio. */
type KindWords = Record<'en' | 'es', [title: string, advice?: string]>;

export const kinds: Record<string, KindWords | undefined> = {
  text_overflow: {
    en: ['Text does not fit', 'Shorten the text, or make its slot larger.'],
    es: ['El texto no cabe', 'Acorta el texto o agranda su espacio.'],
  },
  low_contrast: {
    en: ['Text is hard to read', 'Make the text or what lies behind it lighter or darker.'],
    es: ['El texto se lee mal', 'Aclara u oscurece el texto o su fondo.'],
  },
  missing_value: {
    en: ['A value is missing', 'Fill in the cell, or make the slot optional.'],
    es: ['Falta un valor', 'Rellena la celda o haz que el espacio sea opcional.'],
  },
  missing_image: {
    en: ['A picture is missing', 'Drop it, or its whole folder, on the card. Or correct the name.'],
    es: ['Falta una imagen', 'Suéltala, o toda su carpeta, sobre la carta. O corrige el nombre.'],
  },
  missing_icon: {
    en: ['An icon is missing', 'Correct its name, or add it under Layout.'],
    es: ['Falta un icono', 'Corrige su nombre o añádelo en Diseño.'],
  },
  missing_font: {
    en: ['A font is missing', 'Choose another, or add it under Layout.'],
    es: ['Falta una fuente', 'Elige otra o añádela en Diseño.'],
  },
  missing_glyph: {
    en: ['No font has these characters', 'Add a font that has them under Layout.'],
    es: ['Ninguna fuente tiene estos caracteres', 'Añade en Diseño una fuente que los tenga.'],
  },
  missing_file: {
    en: ['A file is missing', 'Put it back, or correct its name.'],
    es: ['Falta un archivo', 'Vuelve a ponerlo o corrige su nombre.'],
  },
  missing_translation: {
    en: ['A translation is missing', 'Fill it in. Until then the original text is shown.'],
    es: ['Falta una traducción', 'Rellénala. Mientras tanto se muestra el texto original.'],
  },
  unknown_effect: {
    en: ['Unknown effect', 'Correct its name, or add it under Layout.'],
    es: ['Efecto desconocido', 'Corrige su nombre o añádelo en Diseño.'],
  },
  low_resolution: {
    en: ['A picture will print blurred', 'Use a larger picture, or zoom in less.'],
    es: ['Una imagen saldrá borrosa', 'Usa una imagen más grande o amplíala menos.'],
  },
  outside_safe_zone: {
    en: ['Too near the edge', 'Move it inwards, where a drifting cut cannot reach it.'],
    es: ['Demasiado cerca del borde', 'Muévelo hacia dentro, donde no lo alcance un corte desviado.'],
  },
  duplicate_id: {
    en: ['An id is used twice', 'Give one of them another id.'],
    es: ['Un id está repetido', 'Da otro id a uno de los dos.'],
  },
  unknown_column: {
    en: ['Unknown column', 'Correct its name, or add the column.'],
    es: ['Columna desconocida', 'Corrige su nombre o añade la columna.'],
  },
  unknown_key: {
    en: ['Unknown setting', 'Correct its spelling, or take it out.'],
    es: ['Ajuste desconocido', 'Corrige cómo está escrito o quítalo.'],
  },
  unknown_template: {
    en: ['Unknown template', 'Choose a template under Layout.'],
    es: ['Plantilla desconocida', 'Elige una plantilla en Diseño.'],
  },
  unknown_card: {
    en: ['Unknown card', 'Check its spelling.'],
    es: ['Carta desconocida', 'Comprueba cómo está escrita.'],
  },
  unknown_sheet: {
    en: ['Unknown worksheet', 'Correct its name in game.json.'],
    es: ['Hoja desconocida', 'Corrige su nombre en game.json.'],
  },
  template_mismatch: {
    en: ['A template is not for this type', 'Choose another template under Layout.'],
    es: ['La plantilla no es para este tipo', 'Elige otra plantilla en Diseño.'],
  },
  bad_json: {
    en: ['A file is not valid JSON', 'Look for a missing comma, quote or bracket just before this place.'],
    es: [
      'Un archivo no es JSON válido',
      'Busca una coma, unas comillas o un corchete que falte justo antes de este punto.',
    ],
  },
  bad_sheet: {
    en: ['A sheet cannot be read', 'Save it again as CSV or XLSX.'],
    es: ['No se puede leer una hoja', 'Vuelve a guardarla como CSV o XLSX.'],
  },
  bad_cell: {
    en: ['A cell cannot be used', 'Correct the cell.'],
    es: ['No se puede usar una celda', 'Corrige la celda.'],
  },
  stale_result: {
    en: ['A formula’s result is out of date', 'Open the workbook in Excel or LibreOffice and save it.'],
    es: ['El resultado de una fórmula está desactualizado', 'Abre el libro en Excel o LibreOffice y guárdalo.'],
  },
  bad_value: {
    en: ['A value cannot be used', 'Correct the value.'],
    es: ['No se puede usar un valor', 'Corrige el valor.'],
  },
  bad_expression: {
    en: ['An expression cannot be worked out', 'Correct what is between its braces.'],
    es: ['No se puede calcular una expresión', 'Corrige lo que hay entre las llaves.'],
  },
  bad_image: {
    en: ['A picture cannot be read', 'Save it again as PNG, JPEG, WebP, TIFF, GIF or SVG.'],
    es: ['No se puede leer una imagen', 'Vuelve a guardarla como PNG, JPEG, WebP, TIFF, GIF o SVG.'],
  },
  bad_font: {
    en: ['A font cannot be read', 'Use a whole TTF or OTF file.'],
    es: ['No se puede leer una fuente', 'Usa un archivo TTF u OTF completo.'],
  },
  bad_profile: {
    en: ['A colour profile cannot be used', 'Ask your print shop for its CMYK profile.'],
    es: ['No se puede usar un perfil de color', 'Pide a tu imprenta su perfil CMYK.'],
  },
  newer_format: {
    en: ['Made by a newer Overhand', 'Update Overhand.'],
    es: ['Hecho con un Overhand más reciente', 'Actualiza Overhand.'],
  },
  too_large: { en: ['Too large', 'Make it smaller, or split it.'], es: ['Demasiado grande', 'Redúcelo o divídelo.'] },
  not_allowed: { en: ['Not allowed'], es: ['No está permitido'] },
  no_cards: {
    en: ['There are no cards', 'Add a card, or give one some copies.'],
    es: ['No hay cartas', 'Añade una carta o da copias a alguna.'],
  },
  cannot_read: {
    en: ['A file cannot be read', 'Check that it is there and that you may open it.'],
    es: ['No se puede leer un archivo', 'Comprueba que existe y que puedes abrirlo.'],
  },
  cannot_write: {
    en: ['A file cannot be written', 'Move any file that is in its way, and check that the disk has room.'],
    es: ['No se puede escribir un archivo', 'Aparta el archivo que estorbe y comprueba que haya espacio en el disco.'],
  },
  cannot_fetch: {
    en: ['Something could not be fetched', 'Check the link and your connection, then try again.'],
    es: ['No se pudo descargar algo', 'Comprueba el enlace y tu conexión, y vuelve a intentarlo.'],
  },
  cannot_serve: { en: ['The server cannot start'], es: ['El servidor no puede arrancar'] },
  internal: {
    en: ['Something went wrong in Overhand', 'Try again, and please report it if it stays.'],
    es: ['Algo falló en Overhand', 'Vuelve a intentarlo y, si persiste, avísanos.'],
  },
  file_locked: {
    en: ['A file is open in another program', 'Close it there, and try again.'],
    es: ['Un archivo está abierto en otro programa', 'Ciérralo allí y vuelve a intentarlo.'],
  },
  usage: { en: ['That cannot be done'], es: ['Eso no se puede hacer'] },
  skipped_sheet: {
    en: ['A worksheet was skipped', 'If it holds cards, name it as a deck’s worksheet in game.json.'],
    es: ['Se omitió una hoja', 'Si contiene cartas, indícala como hoja de un mazo en game.json.'],
  },
  skipped_row: { en: ['A row was skipped'], es: ['Se omitió una fila'] },
  column_left_off: {
    en: ['Columns are left off the cards', 'To show one, give it a part under Layout.'],
    es: ['Hay columnas fuera de las cartas', 'Para mostrar una, dale una función en Diseño.'],
  },
  not_printed: {
    en: ['Part of the rules is not printed'],
    es: ['Parte de las reglas no se imprime'],
  },
  doubtful_guess: {
    en: ['A doubtful guess', 'If it is wrong, correct it under Layout.'],
    es: ['Una suposición dudosa', 'Si no es correcta, corrígela en Diseño.'],
  },
  reading_not_kept: {
    en: ['Some parts are guessed', 'To settle one, choose it under Layout.'],
    es: ['Algunas funciones se deducen', 'Para fijar una, elígela en Diseño.'],
  },
  reading_changed: {
    en: ['The sheet is read differently than before', 'Choose the part that you want under Layout.'],
    es: ['La hoja se lee de otra forma que antes', 'Elige la función que quieras en Diseño.'],
  },
  missing_back: {
    en: ['Cards have no back', 'Choose a back under Layout.'],
    es: ['Hay cartas sin reverso', 'Elige un reverso en Diseño.'],
  },
  wrong_size: {
    en: ['The size does not suit', 'Choose another size of card, or another shop.'],
    es: ['El tamaño no sirve', 'Elige otro tamaño de carta u otra imprenta.'],
  },
  guessed_size: {
    en: ['The size was guessed', 'If it is wrong, give the size in game.json.'],
    es: ['Se dedujo el tamaño', 'Si no es correcto, indica el tamaño en game.json.'],
  },
  text_continues: {
    en: ['Long texts continue', 'They go on to the back, or to a further card.'],
    es: ['Los textos largos continúan', 'Siguen al dorso o en otra carta.'],
  },
  theme_chosen: { en: ['A theme was chosen to suit the deck'], es: ['Se eligió un tema adecuado para el mazo'] },
  arrangement: { en: ['How the sheet was read'], es: ['Cómo se leyó la hoja'] },
  no_official_text: {
    en: ['No official text in this language', 'Write your own in the designer, or keep the English.'],
    es: ['No hay texto oficial en este idioma', 'Escribe el tuyo en el diseñador o deja el inglés.'],
  },
  rules_edited: {
    en: ['Rules were changed by hand', 'Reset them in the designer to get the official text back.'],
    es: ['Las reglas se cambiaron a mano', 'Restablécelas en el diseñador para recuperar el texto oficial.'],
  },
  collection_lost: {
    en: ['A collection is missing', 'Choose another collection, or put its file back.'],
    es: ['Falta una colección', 'Elige otra colección o vuelve a poner su archivo.'],
  },
  pack_lacks_layout: {
    en: ['A frame pack lacks a layout', 'The built-in frames stand in for it.'],
    es: ['A un paquete de marcos le falta un formato', 'Se usan en su lugar los marcos incluidos.'],
  },
  unknown_layout: { en: ['Unknown card layout'], es: ['Formato de carta desconocido'] },
  bad_decklist: {
    en: ['A decklist cannot be read', 'Write lines such as “4 Lightning Bolt”.'],
    es: ['No se puede leer una lista de mazo', 'Escribe líneas como «4 Lightning Bolt».'],
  },
  bad_pack: {
    en: ['A frame pack cannot be used', 'Use a zip with a pack.json and its layouts.'],
    es: ['No se puede usar un paquete de marcos', 'Usa un zip con un pack.json y sus formatos.'],
  },
  unknown_kind: {
    en: ['Unknown kind of widget', 'Correct its kind.'],
    es: ['Clase de widget desconocida', 'Corrige su clase.'],
  },
  unknown_font: {
    en: ['Unknown font in a HUD', 'Choose one of the table’s fonts.'],
    es: ['Fuente desconocida en un HUD', 'Elige una de las fuentes de la mesa.'],
  },
  unknown_icon: {
    en: ['Unknown icon in a HUD', 'Choose one from the list of icons.'],
    es: ['Icono desconocido en un HUD', 'Elige uno de la lista de iconos.'],
  },
  bad_shape: {
    en: ['A HUD layout is malformed', 'Correct the value at this place.'],
    es: ['Un diseño de HUD está mal formado', 'Corrige el valor de este punto.'],
  },
  unknown_style_key: {
    en: ['Unknown style in a HUD', 'Correct its spelling, or take it out.'],
    es: ['Estilo desconocido en un HUD', 'Corrige cómo está escrito o quítalo.'],
  },
  layout_too_large: {
    en: ['A HUD layout is too large', 'Take widgets out, or split it in two.'],
    es: ['Un diseño de HUD es demasiado grande', 'Quita widgets o divídelo en dos.'],
  },
  duplicate_widget: {
    en: ['A widget’s id is used twice', 'Give one of them another id.'],
    es: ['El id de un widget está repetido', 'Da otro id a uno de los dos.'],
  },
  too_many_layouts: {
    en: ['Too many HUD layouts', 'Delete some, or merge them.'],
    es: ['Demasiados diseños de HUD', 'Elimina algunos o únelos.'],
  },
  too_many_attached: {
    en: ['Too many HUD layouts at one table', 'Attach fewer, or merge them.'],
    es: ['Demasiados diseños de HUD en una mesa', 'Usa menos o únelos.'],
  },
  undeclared_key: {
    en: ['A HUD or a script uses a key that is not declared', 'Correct its name, or declare it.'],
    es: ['Un HUD o un script usa una clave sin declarar', 'Corrige su nombre o declárala.'],
  },
  wrong_scope: {
    en: ['A HUD reads a key from the wrong scope', 'Read it from the scope that it is declared in.'],
    es: ['Un HUD lee una clave en el ámbito equivocado', 'Léela en el ámbito en el que está declarada.'],
  },
  unknown_variant: {
    en: ['Unknown variant', 'Correct its name, or add it under Layout.'],
    es: ['Variante desconocida', 'Corrige su nombre o añádela en Diseño.'],
  },
  unhandled_button: {
    en: ['No script handles a button', 'Handle it in a script, or take it out.'],
    es: ['Ningún script atiende un botón', 'Atiéndelo en un script o quítalo.'],
  },
  bad_script: {
    en: ['A script has a fault', 'Correct that line of the script.'],
    es: ['Un script tiene un fallo', 'Corrige esa línea del script.'],
  },
  no_rules: {
    en: ['The game has no rules yet', 'Call table.rules in one of its scripts.'],
    es: ['El juego aún no tiene reglas', 'Llama a table.rules en uno de sus scripts.'],
  },
  endless_game: {
    en: ['A game did not end', 'Step through it, and end it with table.finish.'],
    es: ['Una partida no terminó', 'Repásala paso a paso y termínala con table.finish.'],
  },
  conflict: {
    en: ['Changed somewhere else', 'Look at what is there now, and make your change again.'],
    es: ['Se cambió en otro sitio', 'Mira lo que hay ahora y repite tu cambio.'],
  },
  unreachable: {
    en: ['The studio does not answer', 'Check that Overhand is still running, then try again.'],
    es: ['El estudio no responde', 'Comprueba que Overhand sigue en marcha y vuelve a intentarlo.'],
  },
};
