## The program

cli-about = Kockice: General, Jahta, Jatzi, Jamb americano y Jamb, con un entrenador.
cli-usage = Uso: { $usage }
cli-more = Sin comando, el juego se abre en tu navegador. Más ayuda: kockice play --help
cli-placeholder =
    { $name ->
        [COMMAND] COMANDO
        [OPTIONS] OPCIONES
        [GAME] JUEGO
        [DICE] DADOS
        [FILE] ARCHIVO
        [FOLDER] CARPETA
        [NAME] NOMBRE
        [LEVEL] NIVEL
        [SHEET] PLANILLA
        [HOST] DIRECCIÓN
        [LANGUAGE] IDIOMA
        [RULE] REGLA=VALOR
       *[other] { $name }
    }

## Commands

cli-about-play = Juega en la terminal, con dados virtuales o los tuyos.
cli-about-serve = Sirve el juego a navegadores, en esta computadora o la red de casa.
cli-about-rules = Explica un juego y sus reglas de la casa, con ejemplos.
cli-about-sheet = Crea planillas en blanco para imprimir, en PDF.
cli-about-score = Dice cuánto valen los dados en cada casilla, y por qué.
cli-about-replay = Comprueba el registro de una partida y muestra sus planillas.
cli-about-advise = Ordena las jugadas de una posición, de mejor a peor.
cli-about-review = Desglosa una partida registrada en base, suerte y habilidad.
cli-about-solve = Calcula el promedio de puntos del juego perfecto.
cli-about-simulate = Hace que la computadora juegue muchas partidas.
cli-about-verify = Verifica con un registro que los dados fueron limpios.
cli-about-backup = Copia las partidas de un servidor, incluso en marcha.

## Arguments and options that commands share

cli-game = general, jahta, jatzi, jahtzee, jamb, o la ruta de un archivo de reglas.
cli-dice = Los dados en cualquier orden: 11126 o 1 1 1 2 6.
cli-record-or-sheet = Uno o más registros, o una hoja de cálculo: CSV, .xlsx u .ods.
cli-game-of-file = El juego, para un archivo que no lo nombra.
cli-record = El registro de una partida.
cli-rule = Una regla de la casa, como columns=2. Se puede repetir; kockice rules las lista.
cli-json = Responde en JSON, para otros programas.
cli-seed = El mismo número da siempre los mismos dados.
cli-lang = es, en, sr-Latn o sr-Cyrl. Por defecto, el idioma del sistema.
cli-help = Muestra esta ayuda.
cli-version = Muestra la versión.

## Usage errors

cli-misuse = { $cause } Consulta: kockice { $command } --help
cli-unknown-command = No existe el comando “{ $typed }”. Elige { $known }.
cli-unknown-option = No existe la opción { $typed }.
cli-extra-argument = Sobra el argumento “{ $typed }”.
cli-needs-value = La opción { $option } necesita un valor.
cli-takes-no-value = La opción { $option } no lleva valor.
cli-missing = Falta { $what }.
cli-bad-value = Valor incorrecto: { $cause }
cli-not-a-number = { $option } no puede ser “{ $typed }”. Indica un número entero de { $low } a { $high }.
cli-unwritable = No se puede escribir el archivo { $path }: { $cause }.
cli-about-pad = Crea la app, que funciona en un celular sin servidor.
cli-about-guide = Calcula una hoja de estrategia para un juego y sus reglas.
cli-about-odds = Da la probabilidad de cada total con juego perfecto.

## Scores

terminal-score-throw = Qué tiro del turno es; por defecto, 3. El primero es servido.
terminal-score-epilog = Con - en vez de los dados, lee tiros de la entrada estándar y los responde, uno por línea.
terminal-score-wins = Generala servida: cinco iguales servidos ganan la partida al instante.

## Sheets and results

terminal-subtotal = Subtotal
terminal-bonus = Bono { $at }+
terminal-extra = Extra
terminal-column = Columna
terminal-total = Total
terminal-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
terminal-winner = { $name } gana con { terminal-points }.
terminal-tie = { $names } comparten la victoria con { terminal-points }.
terminal-alone = { $name } termina con { terminal-points }.
terminal-big-general = ¡Generala servida! { $name } gana al instante con { $dice }.
terminal-unfinished = Sin terminar: ronda { $round } de { $rounds }, juega { $name }.

## kockice rules

terminal-rules-more = Para ver las reglas de un juego y las de la casa: kockice rules general
terminal-rules-need-game = Una regla de la casa necesita un juego, como en: kockice rules jatzi --rule columns=2
terminal-rules-agreed = Acordado en esta mesa
terminal-house = Reglas de la casa
terminal-house-how = Rigen las marcadas con *. Pide otra con --rule CLAVE=VALOR.
terminal-house-amounts = Números que se pueden cambiar:

## kockice sheet

terminal-sheet-output = El archivo PDF que se crea.
terminal-sheet-player = Un nombre para imprimir en la planilla. Se puede repetir.
terminal-sheet-not-pdf = { $path } existe y no es un PDF, así que queda intacto. Elige otro nombre.
terminal-sheet-blank = La fuente de la planilla no tiene estas letras, así que se deja espacio para escribirlas a mano: { $letters }
terminal-sheet-written = Las planillas están en { $path }, listas para imprimir.
terminal-resigned = { $name } se rindió.
terminal-ended = La partida se terminó antes de tiempo.
terminal-numbers = Números
terminal-difference = Diferencia
terminal-figures = Figuras
terminal-house-kinds = Tipos de columna, para una lista como columns=down,free,up:
terminal-pad-files = Archivos de reglas para ofrecer junto a los juegos incluidos.
terminal-pad-output = La carpeta de destino: una nueva, o una con una app anterior.
terminal-pad-not-empty = { $path } contiene otros archivos. Indica una carpeta nueva o vacía.
terminal-pad-written = La app está en { $path }. Sube esa carpeta a cualquier sitio HTTPS, y abre su dirección en un celular.

## solve

solve-help-no-cache = Resuelve de nuevo, y deja la caché como está.
solve-help-duel = Resuelve también toda la partida entre dos que juegan a ganar.
solve-solving = Resolviendo
solve-mean = { $game }: el juego perfecto promedia { NUMBER($mean, minimumFractionDigits: 4, maximumFractionDigits: 4) } puntos.
solve-big-general = Eso es en las partidas que llegan al final, sin generala servida.
solve-took = Resuelto en { NUMBER($seconds, minimumFractionDigits: 3, maximumFractionDigits: 3) } s.
solve-cached = Resuelto antes, y leído de la caché.

## simulate

solve-help-bot = El jugador de un asiento: beginner, casual, expert, perfect, champion, o tu propio bot como ARCHIVO.py:FUNCIÓN. Repítela para más asientos.
solve-help-games = Cuántas partidas jugar.
solve-playing = Jugando
solve-games =
    { $games ->
        [one] { $game }: una partida
       *[other] { $game }: { $games } partidas
    }
solve-head-seat = Asiento
solve-head-mean = Promedio
solve-head-sd = Desviación estándar
solve-head-wins = Ganadas
solve-head-total = Total
solve-points = { NUMBER($points, minimumFractionDigits: 2, maximumFractionDigits: 2) }
solve-percent = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
solve-cut-short =
    { $games ->
        [one] Una partida terminó con generala servida: cuenta como ganada, pero no en los totales.
       *[other] { $games } partidas terminaron con generala servida: cuentan como ganadas, pero no en los totales.
    }
solve-playing-columns = En esta planilla los rivales juegan por estimación, así que ninguno es perfecto. Salvo contra un campeón o un bot tuyo, juegan sin su final exacto.
solve-learned = { $game }: demasiadas posiciones para resolverlo. El jugador entrenado promedia { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, maximumSignificantDigits: 1) } puntos, medido sin su final exacto.
solve-learned-before = Entrenado antes, y leído de un archivo.
solve-help-records = Guarda además cada partida como registro en esta carpeta.
solve-recorded = Los registros están en { $path }.
solve-with-error = { $figure } ± { NUMBER($error, minimumFractionDigits: 2, maximumFractionDigits: 2) }

## duel

duel-first-player = Si dos jugadores juegan a ganar sin errores, el que tira primero gana el { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }% de las partidas; un empate cuenta la mitad.
duel-solving = Resolviendo el duelo
duel-progress = Resuelto: { $percent }%
duel-needs = Resolver este duelo requiere cerca de { $time } y { $memory } de memoria.
duel-disk = Necesita cerca de { $disk } de disco, en { $folder }. Ctrl-C lo detiene, y el mismo comando sigue desde ahí.
duel-resumed = Se sigue desde donde se detuvo el último cálculo.
duel-interrupted = Detenido. Los turnos terminados están guardados, y el mismo comando sigue desde ellos.
duel-not-kept = No se pudo guardar el duelo en { $folder }. ¿El disco está lleno, o la carpeta es de solo lectura?
duel-columns = Un duelo solo se puede resolver con una única columna libre y sin diferencia. Si no, la probabilidad de ganar se estima.
duel-too-large = { $game }, con estas reglas, es un juego demasiado grande para resolverlo entero para dos: necesitaría más de { $memory } de memoria. Sus últimas rondas se resuelven con exactitud al llegar, y las anteriores se estiman; consulta “kockice advise --rival”.
duel-minutes =
    { $count ->
        [one] un minuto
       *[other] { $count } minutos
    }
duel-megabytes = { $size } MB
duel-gigabytes = { NUMBER($size, maximumFractionDigits: 1) } GB

## A user's own bots

bot-how-to-name = “{ $typed }” no nombra ninguna función. Indica tu bot como ARCHIVO.py:FUNCIÓN.
bot-no-file = No existe el archivo { $path }. Indica tu bot como ARCHIVO.py:FUNCIÓN.
bot-no-function = { $path } no tiene la función “{ $name }”. Tiene: { $known }.
bot-unloaded =
    No se puede cargar el bot. { $cause }
    En { $line }
bot-raised =
    El bot “{ $bot }” lanzó { $cause }
    En { $line }
    { $position }
bot-illegal =
    El bot “{ $bot }” hizo una jugada no permitida. { $cause }
    En { $line }
    { $position }
bot-returned = Devolvió { $move }. { $why }
bot-line = { $path }, línea { $line }: { $code }
bot-position = Ronda { $round }, tiro { $throw }, dados { $dice }, { $sheet }
bot-sheet = con --sheet { $entries }
bot-blank-sheet = con la planilla vacía.
bot-bound = El turno debe terminar en { $box }. { $position }
bot-not-named = Esta partida tiene un bot tuyo, y un registro nunca ejecuta código. Vuelve a nombrar sus computadoras: { $bots }

## The report

bot-loss = { $bot } regala { $loss } puntos por partida frente al juego perfecto, que promedia { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Sin contar la suerte, promedia { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-loss-learned = Se estima que { $bot } regala { $loss } puntos por partida frente al jugador entrenado, que promedia { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Sin contar la suerte, promedia cerca de { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-head-kind = Tipo de decisión
bot-head-loss = Pérdida por partida
bot-head-count = Veces por partida
bot-worst = La peor del tipo más costoso perdió { NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }. { $position }

## kockice verify

fair-epilog = Para el registro de una partida terminada en un servidor. Sale con 0 si los dados fueron limpios, y con 1 si no.
fair-verified = Los dados fueron limpios: { $count ->
        [one] el único tiro sale
       *[other] los { $count } tiros salen
    } de la semilla, y la semilla coincide con la etiqueta Commitment del registro. Compárala con la huella mostrada antes de la partida.
fair-wrong-seed = La verificación falló: la semilla no es la que prometió el servidor.
fair-late-salt = La verificación falló: se agregó una sal después de la primera ronda, y con ella el servidor pudo elegir los dados.
fair-in-turn = La verificación falló en la ronda { $round }, turno de { $name }: { $cause }
fair-wrong-dice = el tiro { $throw } muestra { $dice }, pero la semilla da { $due }.
fair-throws-missing = el registro omite tiros.
fair-no-commitment = Este registro no tiene la etiqueta Commitment. Solo se puede verificar una partida jugada en un servidor, con dados virtuales.
fair-no-seed = Este registro no tiene la etiqueta Seed. La semilla se revela al terminar la partida: descarga el registro entonces.
fair-tag-twice = Este registro tiene más de una etiqueta Commitment o Seed.
fair-not-a-salt = “{ $typed }” no es una sal. Una etiqueta Salt contiene el número de un turno y 32 dígitos hexadecimales.
