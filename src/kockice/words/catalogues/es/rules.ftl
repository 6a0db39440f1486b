core-and = y
core-or = o
core-in-column = { $box }, columna { $column }
core-served = { $box }, tiro servido

## Figures

core-figure-number = los dados con { $face }
core-figure-pair = dos iguales
core-figure-two-pairs = dos pares
core-figure-three-of-a-kind = tres iguales
core-figure-four-of-a-kind = cuatro iguales
core-figure-full-house = un trío y un par
core-figure-five-of-a-kind = cinco iguales
core-figure-one-to-five = 1-2-3-4-5
core-figure-two-to-six = 2-3-4-5-6
core-figure-four-in-a-row = cuatro seguidos
core-figure-five-in-a-row = cinco seguidos
core-figure-three-pairs = dos iguales, tres veces
core-figure-castle = tres iguales, dos veces
core-figure-tower = cuatro iguales y dos iguales
core-figure-six-of-a-kind = seis iguales
core-figure-one-to-six = 1-2-3-4-5-6
core-figure-faces = { $sets }
core-span = { $high } − { $low }
core-span-times = ({ $span }) × { $times }
core-numbered-kind = { $kind } { $column }
core-figure-anything = cualquier tiro

## Why a score is what it is

core-why-both = { $first }; { $second }
core-why-number =
    { $count ->
        [0] ningún dado con { $face }
       *[other] { $count } × { $face }
    }
core-why-needs = requiere { $figure }
core-why-needs-with-aces = requiere { $figure }, y un as solo es un 1, un 2 o un 6
core-why-two-faces = requiere dos caras distintas
core-why-too-big = una figura mayor no cuenta como esta
core-why-bigger = una figura mayor cuenta como esta
core-why-higher-pair = el par más alto
core-why-aces =
    { $count ->
        [1] un as vale por { $faces }
        [2] dos ases valen por { $faces }
        [3] los tres ases valen por { $faces }
       *[other] cuatro ases valen por { $faces }
    }
core-why-all-six = cuentan los seis dados
core-why-all-dice = cuentan los cinco dados
core-why-these-dice = solo cuentan { $sum }
core-why-served = { $name }, +{ $bonus }
core-why-joker = el joker da el valor completo
core-why-extra = { $extra } extra por repetir cinco iguales

## What people type

core-near-miss = { $complaint } ¿Quisiste decir { $meant }?
core-at-line = Línea { $line }: { $cause }
core-in-file = { $path }: { $cause }
core-not-a-face = Un dado va del 1 al 6, no “{ $typed }”. Escribe los dados como 11126.
core-unknown-game = No existe el juego “{ $typed }”. Elige { $known }, o indica la ruta de un archivo de reglas.
core-unknown-box = Este juego no tiene la casilla “{ $typed }”. Elige { $known }.
core-unknown-language = No existe el idioma “{ $typed }”. Elige { $known }.
core-which-column =
    { $columns ->
        [1] Este juego tiene una columna: escribe solo { $box }.
       *[other] Indica la columna, de { $box }/1 a { $box }/{ $columns }.
    }
core-not-an-entry = “{ $typed }” no es una casilla con sus puntos. Escribe la planilla como ones=3,full-house=0.
core-player-count = Una partida tiene de 1 a { $most } jugadores.
core-long-name = Un nombre tiene hasta { $longest } caracteres.
core-empty-name = Cada jugador necesita un nombre.
core-unprintable-name = El nombre “{ $name }” contiene un carácter de control. Usa solo caracteres imprimibles.
core-same-name = Dos jugadores se llaman “{ $name }”. Ponles nombres distintos.
core-no-file = No existe el archivo { $path }.
core-is-folder = { $path } es una carpeta. Indica la ruta de un archivo.
core-unreadable-file = No se puede leer el archivo { $path }: { $cause }.
core-unknown-encoding = No se reconoce la codificación (mira la línea { $line }). Guarda el archivo como UTF-8.
core-not-text = Esto no es texto plano. Guárdalo como archivo de texto en UTF-8.

## House rules

core-at-rule = Regla de la casa { $rule }: { $cause }
core-not-a-rule = “{ $typed }” no es una regla de la casa. Escribe CLAVE=VALOR, como columns=2.
core-unknown-rule = No existe la regla de la casa “{ $typed }”. Elige { $known }.
core-rule-not-offered = Este juego no tiene la regla de la casa “{ $typed }”. Elige { $known }.
core-unknown-value = no puede ser “{ $typed }”. Elige { $known }.
core-rule-range = Regla de la casa { $rule }: no puede ser “{ $typed }”. Indica un número entero de { $low } a { $high }.
core-no-fixed-value = La casilla “{ $typed }” no tiene un valor único que cambiar. Una regla de la casa solo puede quitarla de la planilla, con off.
core-out-of-order = Sin ases comodines, la casilla { $box } ({ $worth }) debe valer más que { $other } ({ $than }).

## Moves

core-game-over = La partida terminó: todas las casillas están llenas.
core-won-outright = La partida terminó: la ganó una generala servida, que no va en ninguna casilla.
core-no-throws-left = No quedan tiros en este turno. Anota los dados en una casilla.
core-throw-first = Primero tira los dados.
core-keep-first = Indica qué dados guardas antes de volver a tirar.
core-keep-all = Guardar todos los dados no es un tiro. Anótalos en una casilla, o guarda menos.
core-keep-not-held = No se puede guardar { $kept }: los dados son { $dice }.
core-kept-dice-gone = Al tiro { $dice } le faltan los dados guardados { $kept }. Indica todos los dados, también los guardados.
core-only-last-alone = Un turno del que solo se conoce el último tiro no tiene otros tiros.
core-box-filled = La casilla { $box } ya está llena. Elige una libre.
core-joker-forced = Estos cinco iguales son un joker, y deben ir en { $boxes }.
core-dice-or-points = Aún no se tiraron los dados. Tíralos o, con dados reales, indica los puntos.
core-wrong-points = { $dice } en { $box } vale { $points }, no { $told } ({ $why }).
core-impossible-points = Ningún tiro da { $points } en { $box }. Ahí puede ir { $possible }.
core-points-range = Ningún tiro da { $points } en { $box }. Ahí puede ir de { $low } a { $high }.
core-total-and-boxes = Un jugador tiene casillas o un solo total, no ambas cosas.
core-impossible-total = Ninguna planilla de este juego suma { $points }. El máximo es { $most }.
core-impossible-extra = Aquí el extra no puede ser { $extra }. Se gana cada vez que se anotan cinco iguales con puntos ya en su propia casilla, y solo entonces.
core-nothing-to-undo = No hay nada que deshacer.
core-big-general-stands = Así no quedaría ninguna casilla libre, ni turno para la generala servida de { $name }. Deshazla primero.
core-ended-early = La partida terminó: se detuvo antes del final.
core-only-a-joker = Solo { $dice } da { $points } en { $box }. { $cause }
core-extra-row = El extra no puede ser { $extra }. Va de { $each } en { $each }, hasta { $most }.
core-resigned = { $name } se rindió.
core-not-an-order = Nombra a cada jugador una vez, en el nuevo orden.
core-no-extras = Este juego no tiene fila de extras.
core-in-kind = { $box }, { $kind }
core-not-five-dice =
    { $dice ->
        [6] Un tiro tiene seis dados, no { $count }. Escríbelos como 111266.
       *[5] Un tiro tiene cinco dados, no { $count }. Escríbelos como 11126.
    }
core-why-sum = { $sum }
core-why-throw = en el tiro { $throw }, +{ $bonus }
core-why-not-served = aquí solo cuentan dados servidos
core-why-not-maximum = aquí solo cuenta { $best }
core-unknown-kind = no existe el tipo de columna “{ $typed }”. Elige { $known }.
core-kind-twice = { $kind } aparece dos veces. Una planilla tiene como máximo una columna de ese tipo.
core-why-locked = cuenta solo si ya hay puntos en { $box }
core-locked = La casilla { $box } vale 0 mientras no haya puntos en { $other }.
core-many-columns = una planilla tiene hasta { $most } columnas.
core-no-boxes = No quedaría ninguna casilla en la planilla.
core-box-needs = La casilla { $box } depende de { $other }. Quita las dos de la planilla, o ninguna.
core-difference-needs = La diferencia necesita la casilla { $box }. Para jugar sin ella, quita de la planilla tanto { $high } como { $low }.
core-bonus-out-of-reach = El bono pide { $at }, y las casillas de números solo llegan a { $most }. Bájalo con bonus-at, o juega con bonus=0.
core-steps-rise = El primer escalón del bono debe quedar por debajo del segundo, de { $points } con { $at }.
core-not-a-code = El enlace de esta planilla está incompleto o alterado. Pídelo de nuevo.
core-which-kind = Indica la columna: { $known }.
core-needs-middle = Las columnas Hacia fuera y Hacia dentro salen del medio de la planilla, entre Máximo y Mínimo, o llegan a él. Este juego no tiene esas casillas.
core-called-needs-announced = La columna Dirigida necesita la columna Cantada, desde la que se dirigen sus casillas.
core-announce-needs-column = La regla de la casa sobre cantar necesita la columna Cantada.
core-difference-counts-five = La diferencia necesita una planilla en la que cuenten cinco dados.
core-counts-too-many = Solo pueden contar seis dados donde se tiran seis.
core-saving-announced = No se pueden guardar tiros junto a una columna anunciada, cuya gracia es hacer la casilla con los tiros del turno.
core-none-saved = No quedan tiros en este turno, ni hay ninguno guardado. Anota los dados en una casilla.
core-no-saving = En este juego no se guardan tiros.
core-impossible-saved = Con esta planilla se han podido guardar como mucho { $most } tiros, no { $saved }.
core-needs-five-dice = El joker y la generala servida requieren cinco dados.
core-no-announced-column = Este juego no tiene columna Cantada.
core-no-called-column = Este juego no tiene columna Dirigida.
core-next-in-column = La columna { $kind } se llena en orden. Ahora toca { $boxes }.
core-waits-called = Una casilla de la columna Dirigida solo se anota cuando el jugador anterior acaba de anotarla en Cantada.
core-waits-last = La columna Última espera a que se llenen todas las demás.
core-bound-announced = Este turno debe terminar en la casilla cantada: { $box }.
core-bound-called = Este turno debe terminar en la casilla dirigida: { $box }.
core-not-announced = En este turno no se cantó nada. La columna Cantada solo admite una casilla cantada tras el primer tiro.
core-must-announce = Solo queda la columna Cantada. Canta una casilla antes de volver a tirar.
core-announce-late = Una casilla solo se puede cantar justo después del primer tiro del turno.
core-announce-elsewhere = No se puede cantar { $box }. Elige una casilla de la columna Cantada.
core-column = Columna { $column }
core-not-a-move = { $typed } no es una jugada. Indica una de game.legal_moves().

## Rule files

file-long-line = la línea { $line } es demasiado larga: una línea de un archivo de reglas tiene hasta { $longest } caracteres.
file-many-dots = la línea { $line } tiene demasiados puntos: una línea de un archivo de reglas tiene hasta { $most }.
file-not-toml = la línea { $line } de las reglas no es TOML válido, o repite una clave: “{ $typed }”. Una línea se escribe como points = 25 o base = "jatzi".
file-at-key = la clave { $key } { $cause }
file-unknown-key = es desconocida. Aquí una clave puede ser { $known }.
file-spell-key = se escribe { $meant }.
file-missing-key = no está.
file-missing-choice = no está. Elige { $known }.
file-belongs-under-rules = es una regla de la casa, y va bajo el encabezado [rules].
file-misspelled-box = es una casilla nueva sin figura. ¿Quisiste decir { $meant }?
file-unknown-points = no puede ser “{ $typed }”. Indica un número sin comillas, o elige { $known }.
file-unknown-value = no puede ser “{ $typed }”. Elige { $known }.
file-wants-table = debe ser una tabla de claves, entre llaves o bajo el encabezado [{ $heading }].
file-wants-number = debe ser un número entero de { $low } a { $high }.
file-wants-choice = debe ser { $known }, entre comillas.
file-wants-list = debe ser una lista de casillas, como ["full-house"].
file-wants-text = debe ser una línea de texto entre comillas, de 1 a { $longest } caracteres.
file-box-count = debe tener de 1 a { $most } casillas.
file-box-id = no sirve como id de casilla. Un id tiene hasta 40 minúsculas a-z, dígitos y guiones, empieza con una letra y no es el de una regla de la casa.
file-same-column = es el nombre de otra columna. Ponle otro.
file-same-name = tiene el mismo nombre que la casilla { $other }. Ponle otro.
file-same-face = cuenta la misma cara que la casilla { $other }. Cada cara tiene una sola casilla.
file-bonus-needs-numbers = necesita casillas de números que sumar, y el juego no tiene.
file-joker-needs-both = necesita tanto su tabla [joker] como una línea joker bajo [rules].
file-joker-needs-box = necesita una casilla cuya figura sea five-of-a-kind, y el juego no tiene.
file-wants-tables = debe ser una lista de 1 a { $most } tablas, como [{ "{" } figure = "pair", points = 10 { "}" }].
file-wants-figure = debe ser el nombre de una figura, o dados iguales como { "{" } alike = [3, 2] { "}" }, o hasta { $most } series como { "{" } faces = ["12345", "13456"] { "}" }.
file-too-large = un archivo de reglas tiene hasta 64 KiB.
file-too-many-dice = pide { $dice } dados, y en esta planilla solo cuentan { $counted }.
file-only-way = no puede ser una de varias formas. Los números y los dados más bajos necesitan su propia casilla.
file-many-needed = nombra una casilla de más. En una planilla solo puede haber { $most } casillas de las que dependan otras.
file-needs-itself = lleva de vuelta a esta misma casilla, que así nunca podría puntuar.
file-wants-steps = debe tener de 1 a { $steps } sumas de 1 a { $most }, cada una con sus puntos, como { "{" } 60 = 30, 70 = 50 { "}" }.
file-steps-rise = debe dar más puntos por cada suma mayor.
file-plus-needs-sum = se agrega a una suma de dados, y esta casilla tiene un valor fijo.
file-difference-needs-boxes = necesita dos casillas con la simple suma de dados cualesquiera y, si se multiplica, una casilla de números.

## Records

record-too-large = Un registro tiene hasta 1 MiB.
record-too-many-rules = Un registro tiene hasta { $most } reglas de la casa.
record-no-game = Esto no es el registro de una partida: le falta una etiqueta como [Game "general"].
record-two-games = Aquí empieza una segunda partida. Un registro contiene una sola.
record-no-players = El registro no nombra jugadores. Agrega una etiqueta como [Player "Ana"] por cada uno.
record-not-a-tag = “{ $typed }” no es una etiqueta. Una etiqueta se escribe como [Player "Ana"] o [Rule "columns=2"].
record-no-name = “{ $typed }” no es el turno de nadie. Un turno empieza con el nombre de un jugador ({ $known }) y dos puntos.
record-not-a-turn = “{ $typed }” no es un turno. Un turno se escribe como 13356 (33) 23336 threes 9.
record-keep-missing = Entre dos tiros, pon los dados guardados entre paréntesis: (33), o () para ninguno.
record-out-of-order = Es el turno de { $due }, no de { $name }.
record-turn-unfinished = El turno de { $name } anterior a esta línea no tiene casilla. Solo el último turno puede quedar sin terminar.
record-like-a-rule = La etiqueta { $typed } parece una regla de la casa, pero no hay ninguna con ese nombre.
record-in-tag = La etiqueta { $tag } se lee como regla de la casa. { $cause }
record-unknown-order = La etiqueta Order solo puede ser "any", no “{ $typed }”. Omítela si los turnos siguen el orden de los asientos.
record-not-an-extra = “{ $typed }” no es una fila de extras. Escríbela como extra 100, o extra/2 100 para una columna.
record-extra-twice = El extra de { $name } aparece dos veces. Ponlo completo en una sola línea.
record-too-many-lines = Un registro tiene hasta { $most } etiquetas y turnos, y { $above } líneas antes de sus etiquetas.
record-two-names = Pon a cada jugador su propia etiqueta: [Player "Ana"] [Player "Bruno"].
record-extra-in-doubt = Estos puntos indican que se repitieron cinco iguales. Pero en este orden el registro no es una partida, y como planilla perdería el extra. { $disorder } Corrígelo, o pon todo el extra en una línea como “{ $name }: extra { $extra }”, o agrega la etiqueta [Order "any"] para contar solo los extras anotados.
