## The review

study-title = Revisión
study-question = ¿Los dados o tú?
study-working = Revisando la partida…

## A record to review

study-record = El registro
study-paste = Pega el registro de una partida o las celdas de una hoja de cálculo, y mira qué fue suerte y qué habilidad.
study-sheet-game = El juego de la hoja de cálculo
study-sheet-number = Qué partida, si tiene varias
study-go = Revisar partida
study-file = Abrir archivo
study-own-games = Lo jugado en este dispositivo no hace falta pegarlo:
study-my-games = Mis partidas

## The totals

study-won = ganó
study-right = Aciertos: { $right } de { $count }
study-everybody = Ver los { $count } jugadores
study-fewer = Ver menos
study-means-par = lo que hace en promedio un jugador perfecto.
study-means-luck = lo que los dados le sumaron o le restaron.
study-means-skill = lo que regalaron las decisiones; 0 es perfecto.
study-means-unjudged = lo que salió de turnos cuyos tiros no se conocen, o de lo que la computadora decidió por una persona.
study-means-unplayed = lo que habrían dado las rondas restantes.

## The graph

study-course = Cómo fue
study-graph-shows = El gráfico muestra
study-expected = Total esperado
study-wins = Probabilidad de ganar
study-expected-note = El total al que se encaminaba cada jugador, ronda a ronda.
study-wins-note = La probabilidad de ganar de cada jugador, ronda a ronda.
study-rings = Los círculos rojos son los peores errores.
study-graph-estimate = Son estimaciones, al menos en parte.
study-graph = { $what }, turno a turno. Al final: { $ends }.
study-follow = Toca un nombre para seguir solo a ese jugador.

## A turn

study-turn = Turno
study-whose = Ronda { $round }: { $name }
study-before = Turno anterior
study-after = Turno siguiente
study-next-mistake = Próximo error
study-throw = tiro { $throw }
study-last-throw = último tiro
study-why = ¿Por qué?
study-analyse = Cada jugada del tiro { $throw }, con su razón
study-played = Jugó
study-best = Mejor
study-for-points = Por puntos
study-to-win = Para ganar
study-only-points = De este turno solo se conocen los puntos, así que no se evalúa.
study-only-last = Solo se conoce el último tiro, así que solo se evalúa la elección de casilla.
study-undecided = La jugada aún no se hizo.
study-big-general = Generala servida: la partida se gana al instante.

## Trying again

study-again = Reintentar
study-progress = Decisión { $nth } de { $count }
study-in-the-game = En la partida
study-next = Siguiente
study-score = Esta vez acertaste { $right } de { $count }.
study-to-review = Volver a la revisión
study-won-with-stand-in = ganó, con la computadora
study-stand-in = Este turno lo jugó la computadora, así que no se evalúa.
study-mattered = Las decisiones que importaron
study-by-column = Pérdida por columna
study-round = ronda { $round }

## The analysis board

analysis-title = Tablero de análisis
analysis-afresh = Empezar de cero
analysis-game = Juego
analysis-own-rules = { $game } (del registro)

## The dice

analysis-thrown = El tiro
analysis-tap = Marca los dados, o escríbelos.
analysis-tap-again = Marca otros dados, o quita uno de arriba.
analysis-which-throw = Qué tiro del turno
analysis-throw = Tiro { $throw }
analysis-all-five = Se tiraron todos los dados

## The moves

analysis-needs-dice = Cuando estén todos los dados, aquí verás cada jugada con su razón.
analysis-best = Mejor: { $move }.
analysis-copy = Copiar enlace a esta posición
analysis-copied = Enlace copiado
analysis-link = Enlace a esta posición

## The sheets

analysis-sheets = Las planillas
analysis-sheet-note = Toca una casilla para anotar lo que ya tiene. Agrega un rival para ver la probabilidad de ganar.
analysis-sheets-note = Toca una casilla para anotar lo que ya tiene. Un rival tiene tantas casillas llenas como tú, o una más.
analysis-rival = Rival { $number }
analysis-add-rival = Agregar rival
analysis-drop-rival = Quitar rival
analysis-clear = Vaciar casillas
analysis-erase = Dejarla libre
analysis-extra = { $name }: extra por jokers
analysis-only-here = Este enlace solo abre en esta computadora. Para los celulares de casa, inicia Kockice con --lan.
analysis-bound = Casilla cantada o dirigida
analysis-unbound = Ninguna

## A position to solve

puzzle-ask = ¿Qué jugarías?
puzzle-when = Ronda { $round } de { $rounds } · tiro { $throw } de { $throws }
puzzle-how-keep = Toca los dados que guardas y tira, o toca una casilla para anotar.
puzzle-how-last = No quedan tiros. Toca la casilla donde anotarías.
puzzle-throw =
    { $count ->
        [one] Tirar { $count } dado
       *[other] Tirar { $count } dados
    }
puzzle-choose-box = Elige casilla
puzzle-rivals =
    { $count ->
        [one] Rival: { $totals }
       *[other] Rivales: { $totals }
    }

## The answer

puzzle-right = ¡Correcto!
puzzle-close = Muy cerca
puzzle-wrong = Hay una jugada mejor
puzzle-found = Esa es la mejor jugada.
puzzle-as-good = Es tan buena como la mejor jugada.
puzzle-for-the-win = Cede puntos, pero gana más veces.
puzzle-for-points = Es la mejor jugada por puntos, aunque otra gana más veces.
puzzle-loses = En promedio regala { $loss } puntos.
puzzle-yours = Tu jugada
puzzle-best = La mejor jugada
puzzle-to-win = La mejor para ganar
puzzle-analyse = Ver las jugadas
puzzle-solved = resuelto
puzzle-missed = fallado

## The puzzle of the day

puzzle-title = Reto del día
puzzle-games = Juegos
puzzle-days = Días
puzzle-day-before = Día anterior
puzzle-day-after = Día siguiente
puzzle-next-game = Sigue: { $game }
puzzle-tomorrow = Ese fue el último de este día. Cada día hay retos nuevos.
puzzle-today = Reto de hoy
puzzle-how-announce = Solo queda la columna Cantada. Toca la casilla que cantarías.

## My games

history-title = Mis partidas
history-working = Revisando las partidas…
history-none = Aún no hay partidas
history-none-note = Cada partida que termines en este dispositivo aparece aquí, con promedios, victorias y el avance de tu habilidad.
history-play = Jugar

## The players

history-players = Los jugadores
history-game = Juego y reglas de la casa
history-set =
    { $count ->
        [one] { $title } ({ $count } partida)
       *[other] { $title } ({ $count } partidas)
    }
history-games = Partidas
history-wins = Ganadas
history-average = Promedio
history-best = Récord
history-luck = Suerte
history-skill = Habilidad
history-figures-note = La suerte y la habilidad son puntos por partida, en las partidas de las que se conocen todos los tiros.
history-cut-short-note = Una partida que se detuvo sin llenar las planillas no entra en los promedios. Si se terminó antes de tiempo, nadie la gana.
history-estimated-note = Con estas reglas, la suerte y la habilidad son estimaciones.

## Head to head

history-duels = Mano a mano
history-player = Jugador
history-level =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
history-duels-note = Cuántas veces terminó cada uno por delante del otro.
history-no-duels = Este jugador aún no tiene partidas contra otros que cuenten.

## Skill

history-skill-title = Evolución de la habilidad
history-skill-note = Los puntos que regalaron las decisiones en cada partida, sin importar los dados. Más arriba es mejor.
history-no-skill = La habilidad aparece tras una partida completa de la que se conozcan todos los tiros.
history-skill-norm = juego perfecto
history-luck-title = Evolución de la suerte
history-luck-note = Los puntos que los dados sumaron o restaron en cada partida.
history-luck-norm = dados normales
history-shown = Mostrar
history-latest = En la última partida de cada jugador. Toca un nombre para ver solo su línea.

## The games

history-played = Las partidas
history-older = Anteriores
history-big-general = Generala servida
history-gone = ya no está en el servidor
history-review = Revisar
history-record = Descargar el registro del { $when }
history-csv = Resultados en CSV
history-hinted = { $name } usó pistas
history-resigned = { $name } se rindió
history-stood-in = la computadora jugó por { $name }
history-ended = terminada antes
history-stood-in-note = Si la computadora reemplazó a un jugador, la partida solo cuenta en su número de partidas.

## The kinds

slip-figure = Romper una figura armada
slip-keep = Guardar mal los dados
slip-keep-points = Guardar dados que dan menos
slip-keep-bonus = Guardar dados sin pensar en el bono
slip-keep-difference = Guardar dados sin pensar en la diferencia
slip-keep-saved = Gastar tiros que conviene guardar
slip-keep-boxes = Guardar dados para una casilla que conviene reservar
slip-stopping = Plantarse muy pronto
slip-chance = Gastar Azar muy pronto
slip-bonus = Renunciar al bono
slip-crossing-out = Tachar la casilla equivocada
slip-box = Anotar en la casilla equivocada
slip-column = Elegir mal la columna
slip-announcing = Elegir mal cuándo cantar

## Practice

study-worst-column = la más cara
study-wins-coming = Las probabilidades de ganar aún se están calculando…
path-title = Mi camino
path-none = Aún no hay de qué aprender
path-none-note = Termina una partida con dados en pantalla. Aquí verás tu nivel, tus tipos de error y tus propios retos.
path-level = Juegas como { $level }
path-flawless = Juegas como el entrenador
path-loss =
    { $games ->
        [one] En tu última partida, cada decisión cedió { $loss } puntos en promedio.
       *[other] En tus últimas { $games } partidas, cada decisión cedió { $loss } puntos en promedio.
    }
path-better = Es mejor que el { $before } de las partidas anteriores.
path-worse = En las partidas anteriores fue { $before }.
path-hints-note = Las decisiones tomadas tras una pista no cuentan en esta página.
path-graph = Puntos perdidos por decisión, partida a partida
path-mistakes = Mis errores, otra vez
path-due =
    { $count ->
        [one] Te espera un error tuyo
       *[other] Te esperan { $count } errores tuyos
    }
path-none-due = No toca ninguno. El próximo vuelve el { $day }.
path-all-done = No hay errores en espera.
path-mistakes-note = Un fallo vuelve mañana. Un acierto vuelve en 3 días, luego en 10, y el tercero seguido es el último.
path-solve = Resolverlos
path-left = Quedan { $count }
path-back = Volver a mi camino
path-kinds = Lo que más cuesta
path-kinds-note = Puntos cedidos por partida: antes → últimamente.
path-kinds-first = Puntos cedidos por partida.
path-boxes = Mis casillas
path-mine = Yo
path-coach = Entrenador
slip-lesson = “{ $natural }” puede tentar, pero en promedio regala { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos. Lo mejor es “{ $best }”.
slip-no-puzzle = Estas reglas no dan retos del tipo “{ $kind }”.
slip-unknown = No existe el tipo de error “{ $typed }”. Elige { $known }.
slip-by-kind = Pérdida por tipo
slip-practise = Practicar
slip-practice = Práctica
slip-next = Otro reto
slip-score = Hasta ahora acertaste { $right } de { $count }.

## The strategy guide

guide-title = Estrategia
guide-title-of = { $game }: estrategia
guide-working = Calculando la guía
guide-print = Imprimir en una hoja
guide-help-output = Crea la guía como PDF de una página, en vez de mostrarla.
guide-method = El juego perfecto por puntos promedia { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }. Los promedios y porcentajes salen de { $games } partidas así, y los costos son exactos.
guide-method-learned = Esta planilla es demasiado grande para resolverla, así que cada cifra es una estimación de un jugador entrenado, que promedia { NUMBER($par, maximumFractionDigits: 0) }. Los promedios y porcentajes salen de { $games } de sus partidas; las pérdidas pequeñas tienen un margen de cerca de { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }, y las grandes, uno mayor.
guide-tenths = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1) }
guide-as-is = { $text }
guide-unseen = –
guide-band = { $low }…{ $high }

## The boxes

guide-boxes = Cuánto vale cada casilla
guide-boxes-claim = Lo que tiene en promedio al final de una partida.
guide-head-box = Casilla
guide-head-mean = Promedio
guide-row-bonus = Bono
guide-row-difference = Diferencia
guide-giving-up = Qué sacrificar primero
guide-giving-up-claim = Las casillas que menos cuesta tachar en el primer turno, y lo que eso resta a tu total esperado. La más cara es “{ $dearest }”, con { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
guide-head-cost = Cuesta
guide-head-crossed = Se tacha

## The bonus

guide-bonus = Cuándo buscar el bono
guide-bonus-earned = El bono de { $bonus } se gana en { $share } de las partidas.
guide-bonus-earned-columns = El bono de { $bonus } se gana en { $share } de las columnas.
guide-bonus-step = El escalón de { $points } con { $at } se alcanza { $share } de las veces.
guide-bonus-pace = Para llegar a { $at } necesitas { NUMBER($each, maximumFractionDigits: 1) } dados de cada cara. Busca en la tabla cuántas casillas de números llenaste y cuántos puntos vas por delante o por detrás de ese ritmo: dice cuántas veces sale entonces el bono.
guide-bonus-chase =
    Así, con { $filled } llenas, búscalo mientras { $pace ->
        [behind] vayas como mucho { $by } por detrás
        [ahead] vayas al menos { $by } por delante
       *[even] no vayas por detrás
    }: ahí la tabla da { $share }.
guide-bonus-drop = Un paso más atrás, da { $share }.
guide-keeping = Qué dados guardar
guide-keeping-claim = Quien guarda mal rompe una de estas reglas.
principle-keep-points = Cuenta también los fallos. Guarda los dados que más dan en promedio, no los que más dan si todo sale bien.
principle-keep-bonus = Juega por el bono mientras siga abierto. Un dado más en una casilla de número da sus puntos y, además, más probabilidad de bono.
principle-keep-difference = Pocos puntos en la diferencia son muchos. Sus casillas trabajan juntas, así que aparta dados para ellas aunque ahora den poco.
principle-keep-saved = Un tiro tiene su precio. Guarda los dados que completan antes una casilla, y vuelve a tirar solo por más de lo que vale un tiro guardado.
principle-keep-boxes = Reserva las casillas ricas para los dados ricos. Con un mal tiro, apunta a una casilla barata de llenar y compara cada puntaje con el promedio de esa casilla.
guide-head-filled = Llenas

## The difference

guide-difference = Qué anotar en Máximo y Mínimo
guide-difference-claim = { $formula } da a una columna { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } en promedio.
guide-difference-high = En { $box } busca { $least } o más, como en nueve de cada diez columnas.
guide-difference-low = En { $box } busca { $most } o menos.
guide-difference-times = Un punto en cualquiera de las dos vale { NUMBER($point, minimumFractionDigits: 1, maximumFractionDigits: 1) }, y un punto más en { $times } vale { NUMBER($gap, minimumFractionDigits: 1, maximumFractionDigits: 1) }.

## Throws

guide-announcing = Cuándo cantar
guide-announcing-claim = En las primeras { $rounds } rondas, { $share } de los turnos terminan en la columna Cantada. Espera un primer tiro al menos tan bueno como el mostrado, como hace el programa tres de cada cuatro veces. Las casillas que faltan se dejan para después.
guide-announcing-throw = { $box }: da { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } en promedio.
guide-traps = Cuando la jugada obvia falla
guide-traps-claim = Tiros comunes con la planilla vacía. La jugada obvia es la que más da en este turno, sin contar las casillas que admiten cualquier tiro.
guide-traps-throw = Tiro { $throw }: { $best }. “{ $natural }” pierde { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
guide-written = La guía está en { $path }.
guide-game = Juego
guide-boxes-weights = Eso es antes de duplicar o triplicar una columna.
guide-boxes-extras = Los extras de los jokers suman { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } por partida.

## The odds

odds-title = Probabilidad de cada total
odds-heading = { $game }: el total del juego perfecto
odds-mean = El promedio es { $mean }, con una desviación estándar de { $sd }.
odds-range = La mediana es { $median }, y al menos ocho de cada diez partidas terminan entre { $low } y { $high }.
odds-bonus = El bono se gana en el { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% de las partidas.
odds-bonuses = En promedio, el { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% de las columnas ganan su bono.
odds-exact = Estas cifras son exactas.
odds-simulated = Estas cifras son simuladas, no exactas: salen de { $games } partidas del programa.
odds-working = Calculando las probabilidades
odds-chance = Probabilidad
odds-help-sheet = Las casillas ya llenas, como ones=3,pair=0. Por defecto, la planilla está vacía.
odds-help-epilog = Ejemplo: kockice odds jatzi --sheet ones=3,pair=12
odds-at-least = { $total } o más: { $chance }
odds-tap = Toca una barra para ver la probabilidad de al menos ese total.
odds-slider = Total por alcanzar
odds-of-your-sheet = Desde tu planilla al inicio del turno, con juego perfecto por puntos.
odds-usual = Al menos ocho de cada diez partidas terminan en { $total }.
