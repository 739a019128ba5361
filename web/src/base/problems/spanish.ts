/** The server's sentences in Spanish. One that is not here is given in English, after its kind's Spanish title. */
export const spanishSentences: Record<string, string> = {
  'the text does not fit the slot `{slot}`, even at {size} pt':
    'el texto no cabe en el espacio `{slot}`, ni siquiera a {size} pt',
  'the text of `{slot}` has a contrast of only {contrast} to 1':
    'el texto de `{slot}` tiene un contraste de solo {contrast} a 1',
  'the effect `{effect}` needs `{parameter}`': 'el efecto `{effect}` necesita `{parameter}`',
  'the slot `{slot}` has nothing to show': 'el espacio `{slot}` no tiene nada que mostrar',
  'there is no picture `{file}`': 'no existe la imagen `{file}`',
  'the scan of `{name}` is not at hand': 'no se dispone del escaneo de `{name}`',
  'Scryfall has no scan of this printing of `{name}`': 'Scryfall no tiene el escaneo de esta edición de `{name}`',
  "stand-ins are shown for {count} of the cards, because Scryfall's art has not come":
    'se muestra una ilustración provisional en {count} de las cartas, porque no llegó la de Scryfall',
  "some of the cards' pictures did not come: {reason}": 'no llegaron algunas imágenes de las cartas: {reason}',
  'no printing {wanted} of `{name}` was found, so {used} is used':
    'no se encontró la edición {wanted} de `{name}`, así que se usa {used}',
  'this list cannot hold that change': 'esta lista no admite ese cambio',
  "a line of a decklist needs a card's name": 'una línea de la lista necesita el nombre de una carta',
  'no icon `{icon}`': 'no existe el icono `{icon}`',
  'no font `{font}` among {available}': 'la fuente `{font}` no está entre {available}',
  'no font has the characters {characters}': 'ninguna fuente tiene los caracteres {characters}',
  'there is no file `{file}`': 'no existe el archivo `{file}`',
  'there is no file or folder `{file}`': 'no existe el archivo ni la carpeta `{file}`',
  'this deck has no spreadsheet': 'este mazo no tiene hoja de cálculo',
  'that upload is no longer here': 'el archivo subido ya no está',
  '`{name}` has no `{language}` text': '`{name}` no tiene texto en `{language}`',
  'the effect `{effect}` is not in {file}': 'el efecto `{effect}` no está en {file}',
  'the column `{column}` has no `{language}` text': 'la columna `{column}` no tiene texto en `{language}`',
  '`{column}` has no `{language}` text here': '`{column}` no tiene aquí texto en `{language}`',
  'the label `{label}` has no `{language}` text': 'la etiqueta `{label}` no tiene texto en `{language}`',
  'no effect `{effect}`': 'no existe el efecto `{effect}`',
  '`{file}` prints at only {dpi} dpi': '`{file}` se imprime a solo {dpi} ppp',
  'the text of `{slot}` is within {margin} mm of the cut': 'el texto de `{slot}` está a menos de {margin} mm del corte',
  "some crop marks are so near the paper's edge that a printer may miss them":
    'algunas marcas de corte están tan cerca del borde del papel que quizá no se impriman',
  'another template has the id `{id}`, and is used instead': 'otra plantilla tiene el id `{id}` y se usa en su lugar',
  'another deck has the id `{id}`': 'otro mazo tiene el id `{id}`',
  'the id `{id}` is also at {other}': 'el id `{id}` también está en {other}',
  'no column `{name}`': 'no existe la columna `{name}`',
  'no column `{column}`': 'no existe la columna `{column}`',
  '`{key}` means nothing here and is ignored': '`{key}` no significa nada aquí y se ignora',
  'the template `{template}` has no slot `{slot}`': 'la plantilla `{template}` no tiene el espacio `{slot}`',
  'no template `{template}`': 'no existe la plantilla `{template}`',
  'there is no card `{name}`': 'no existe la carta `{name}`',
  'the deck has no card `{name}`': 'el mazo no tiene la carta `{name}`',
  'there is no worksheet `{name}`': 'no existe la hoja `{name}`',
  'the template `{template}` is not for the type `{card_type}`':
    'la plantilla `{template}` no es para el tipo `{card_type}`',
  'this is not valid JSON: {reason}': 'esto no es JSON válido: {reason}',
  'the file is empty': 'el archivo está vacío',
  'this is not a CSV, TSV, XLSX, XLS, ODS or JSON file': 'esto no es un archivo CSV, TSV, XLSX, XLS, ODS ni JSON',
  'the file is damaged or incomplete ({reason})': 'el archivo está dañado o incompleto ({reason})',
  'the file is locked with a password': 'el archivo está protegido con contraseña',
  'this sheet has no row of headers': 'esta hoja no tiene fila de encabezados',
  'this formula gives {error}, so the cell is read as empty': 'esta fórmula da {error}, así que la celda se lee vacía',
  'this formula has no saved result, so the cell is read as empty':
    'esta fórmula no tiene un resultado guardado, así que la celda se lee vacía',
  '`{value}` is not a number of copies, so this card is left out':
    '`{value}` no es un número de copias, así que se omite esta carta',
  'expected {expected}, found {found}': 'se esperaba {expected} y hay {found}',
  'a column cannot be called `{column}`': 'una columna no puede llamarse `{column}`',
  'there is no style `{style}`': 'no existe el estilo `{style}`',
  'the game has no variant `{variant}`': 'el juego no tiene la variante `{variant}`',
  'the printer `{printer}` has not been calibrated': 'la impresora `{printer}` no está calibrada',
  'cannot work out `{expression}`: {reason}': 'no se puede calcular `{expression}`: {reason}',
  'the picture `{file}` cannot be read: {reason}': 'no se puede leer la imagen `{file}`: {reason}',
  'this font cannot be read': 'no se puede leer esta fuente',
  'this file was made by a newer Overhand': 'este archivo se hizo con un Overhand más reciente',
  '`{file}` is edited in its own program': '`{file}` se edita en su propio programa',
  "`{file}` is not a file in the game's own folder": '`{file}` no es un archivo de la carpeta del juego',
  'there are no cards here': 'aquí no hay cartas',
  'this list has no cards': 'esta lista no tiene cartas',
  '`{column}` is 0 for every card, so none is printed':
    '`{column}` es 0 en todas las cartas, así que no se imprime ninguna',
  'cannot read `{file}`: {reason}': 'no se puede leer `{file}`: {reason}',
  'the game reads `{file}`, so it cannot be replaced': 'el juego lee `{file}`, así que no se puede reemplazar',
  'the game would take `{file}` for one of its own pictures': 'el juego tomaría `{file}` por una de sus imágenes',
  '`{file}` is in the way, and Overhand has no record of writing it':
    '`{file}` estorba, y no consta que lo escribiera Overhand',
  '`{file}` has been changed since Overhand wrote it': '`{file}` ha cambiado desde que Overhand lo escribió',
  '`{file}` is left from an earlier export, but has been changed or is used by the game':
    '`{file}` queda de una exportación anterior, pero ha cambiado o el juego lo usa',
  '`{file}` is yours, so the credits were not written to it':
    '`{file}` es tuyo, así que no se escribieron en él los créditos',
  'those files are no longer in `{file}`': 'esos archivos ya no están en `{file}`',
  'there is no record of print {number}': 'no hay registro de la impresión {number}',
  'no card is chosen': 'no hay cartas elegidas',
  'cannot write `{file}`: {reason}': 'no se puede escribir `{file}`: {reason}',
  '`{file}` is there already': '`{file}` ya existe',
  'cannot fetch {url}: it is a web page, not a file': 'no se puede descargar {url}: es una página web, no un archivo',
  'cannot fetch {url}: the server does not let Overhand have it':
    'no se puede descargar {url}: el servidor no deja que Overhand lo descargue',
  'cannot fetch {url}: there is nothing at that address': 'no se puede descargar {url}: no hay nada en esa dirección',
  'cannot fetch {url}: the server answered {status}': 'no se puede descargar {url}: el servidor respondió {status}',
  'cannot fetch {url}: Scryfall answered {status} ({details})':
    'no se puede descargar {url}: Scryfall respondió {status} ({details})',
  'cannot fetch {url}: the connection broke off': 'no se puede descargar {url}: se cortó la conexión',
  "cannot fetch {url}: this computer does not trust the server's certificate":
    'no se puede descargar {url}: este equipo no confía en el certificado del servidor',
  'cannot fetch {url}: it is over the limit of {limit} MB':
    'no se puede descargar {url}: supera el límite de {limit} MB',
  'cannot fetch {url}: that is not a web address': 'no se puede descargar {url}: no es una dirección web',
  'cannot fetch {url}: the server took too long to answer':
    'no se puede descargar {url}: el servidor tardó demasiado en responder',
  'cannot fetch {url}: it leads from one address to another, and never to a file':
    'no se puede descargar {url}: lleva de una dirección a otra, y nunca a un archivo',
  "cannot fetch {url}: the network's proxy server refused":
    'no se puede descargar {url}: el servidor proxy de la red lo rechazó',
  'cannot fetch {url}: no secure connection could be made':
    'no se puede descargar {url}: no se pudo establecer una conexión segura',
  'cannot fetch {url}: the server cannot be reached':
    'no se puede descargar {url}: no se puede contactar con el servidor',
  'cannot fetch {url}: the answer is damaged': 'no se puede descargar {url}: la respuesta está dañada',
  'cannot fetch {url}: the sheet has no such tab': 'no se puede descargar {url}: la hoja no tiene esa pestaña',
  'cannot fetch {url}: its checksum is not the expected one':
    'no se puede descargar {url}: su suma de comprobación no es la esperada',
  "the sheet's other tabs could not be read: {reason}": 'no se pudieron leer las otras pestañas de la hoja: {reason}',
  'the look-up was stopped': 'se detuvo la búsqueda',
  'this sheet asks for a sign-in': 'esta hoja pide iniciar sesión: compártela con cualquiera que tenga el enlace',
  "{count} of the list's cards could not be looked up: {reason}":
    'no se pudieron buscar {count} de las cartas de la lista: {reason}',
  'another program has `{file}` locked': 'otro programa tiene bloqueado `{file}`',
  'skipped the worksheet `{name}`: {reason}': 'se omitió la hoja `{name}`: {reason}',
  'left off the cards: {columns}': 'quedan fuera de las cartas: {columns}',
  '`{deck}` has cards with no back': '`{deck}` tiene cartas sin reverso',
  "cards with no back of their own have been given the theme's": 'las cartas sin reverso propio llevan el del tema',
  'taken for cards of {size} mm, with {bleed} mm of bleed':
    'se toman por cartas de {size} mm, con {bleed} mm de sangrado',
  'read each column as a card, since the headers run down the side':
    'cada columna se lee como una carta, porque los encabezados van en el lateral',
  '`{name}` has no official `{language}` text, so its rules are in English':
    '`{name}` no tiene texto oficial en `{language}`, así que sus reglas están en inglés',
  'the rules of `{name}` have been changed by hand': 'las reglas de `{name}` se cambiaron a mano',
  "there is no collection `{id}`, so its cards have the factory's look":
    'no existe la colección `{id}`, así que sus cartas tienen el aspecto de fábrica',
  'there is no frame pack `{pack}`': 'no existe el paquete de marcos `{pack}`',
  'the frame pack `{pack}` has no `{layout}` layout': 'el paquete de marcos `{pack}` no tiene el formato `{layout}`',
  'the built-in frames will draw the layouts that it lacks: {layouts}':
    'los marcos incluidos dibujarán los formatos que le faltan: {layouts}',
  'the layout `{layout}` is new to Overhand, so the card is in the nearest one':
    'Overhand no conoce el formato `{layout}`, así que usa el más parecido',
  'the card `{card}` is no longer in the game': 'la carta `{card}` ya no está en el juego',
  'the column `{column}` is no longer in the sheet': 'la columna `{column}` ya no está en la hoja',
  '`{file}` has been changed somewhere else in the meantime': '`{file}` se ha cambiado en otro sitio mientras tanto',
  'there is no kind of widget `{name}`': 'no existe el tipo de widget `{name}`',
  'a HUD has no font `{name}`': 'un HUD no tiene la fuente `{name}`',
  'a HUD has no icon `{name}`': 'un HUD no tiene el icono `{name}`',
  'a HUD cannot show `{file}`': 'un HUD no puede mostrar `{file}`',
  '`{name}` cannot stand here': '`{name}` no vale aquí',
  '`{key}` is not a style key': '`{key}` no es una clave de estilo',
  'this needs a `{key}`': 'aquí falta `{key}`',
  'this is not a HUD layout': 'esto no es una interfaz de HUD',
  'this layout is over the limit of {limit} KB': 'esta interfaz supera el límite de {limit} KB',
  '{count} layouts are too many for a game, whose limit is {limit}':
    '{count} interfaces son demasiadas para un juego, cuyo límite es {limit}',
  '{count} layouts are attached, and the limit is {limit}': 'hay {count} interfaces en uso, y el límite es {limit}',
  'another widget has the id `{id}`': 'otro widget tiene el id `{id}`',
  'no state key is called `{key}`': 'ninguna clave de estado se llama `{key}`',
  '`{key}` has a value for each seat': '`{key}` tiene un valor para cada asiento',
  '`{key}` has one value for the whole table': '`{key}` tiene un solo valor para toda la mesa',
  'the script uses the key `{key}`, which no attached layout has':
    'el script usa la clave `{key}`, que no está en ninguna interfaz en uso',
  'the script names the widget `{id}`, which no attached layout has':
    'el script nombra el widget `{id}`, que no está en ninguna interfaz en uso',
  'a deck cannot start in the area `{zone}`': 'un mazo no puede empezar en el área `{zone}`',
  'the table has no `{name}`': 'la mesa no tiene `{name}`',
  'no script seems to handle the button `{button}`': 'ningún script parece atender el botón `{button}`',
  '`{name}` is a plain value here, and has no fields': 'aquí `{name}` es un valor simple, y no tiene campos',
  'a sheet cannot lose its last column': 'una hoja no puede quedarse sin columnas',
  'no card or script reads these, so the pack lacks them: {columns}':
    'ninguna carta ni script lee estas columnas, así que no van en el paquete: {columns}',
  'the game and its decks have no `{name}`': 'ni el juego ni sus mazos tienen `{name}`',
  'the record of which card is which is damaged': 'el registro que identifica cada carta está dañado',
  'the table has no column `{name}`': 'la tabla no tiene la columna `{name}`',
  'the table has no row `{name}`': 'la tabla no tiene la fila `{name}`',
  'there is no part `{name}`': 'no existe la función `{name}`',
  'there is no table `{name}`': 'no existe la tabla `{name}`',
  'this row does not look like a card, so it is not printed': 'esta fila no parece una carta, así que no se imprime',
  'this text needs the font {font}, which is not here: {reason}':
    'este texto necesita la fuente {font}, que no se ha podido descargar',
  'a card spotlight needs a `card_label`': 'una carta destacada necesita su nombre, `card_label`',
  'a prompt needs `buttons` to answer it with': 'una pregunta necesita botones para responderla',
};
