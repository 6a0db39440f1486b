## Levels

coach-level-beginner = Novato
coach-level-casual = Aficionado
coach-level-expert = Experto
coach-level-perfect = Perfecto
coach-level-champion = Campeón

## Moves

coach-move-keep = Guardar { $dice }
coach-move-keep-none = Tirar todos de nuevo
coach-move-write = Anotar { $points } en { $box }
coach-move-write-extra = Anotar { $points } en { $box }, con { $extra } extra
coach-move-cross-out = Tachar { $box }

## Reasons

coach-part-points = los puntos de este turno
coach-part-bonus = el bono
coach-part-difference = la diferencia
coach-part-boxes = las casillas que quedan
coach-in-column = { $name } ({ $column })
coach-why-better = Frente a «{ $move }», { $why }.
coach-why-worse = Frente a la mejor jugada, { $why }.
coach-why-also = Además { $why }.
coach-why-less = Importa menos que { $why }.
coach-why-and = { $major }, y { $minor }
coach-why-but = { $major }, aunque { $minor }
coach-why-balance =
    { $way ->
        [gains] gana { $points } entre este turno y las casillas que quedan, sobre todo por { $box }
       *[loses] pierde { $points } entre este turno y las casillas que quedan, sobre todo por { $box }
    }
coach-why-in = { $clause } en { $column }
coach-why-points =
    { $way ->
        [gains] anota { $points } más en este turno
       *[loses] anota { $points } menos en este turno
    }
coach-why-points-sure =
    { $way ->
        [gains] { $clause }, en { $box }
       *[loses] { $clause } que { $box }
    }
coach-why-points-likely =
    { $way ->
        [gains] { $clause }, sobre todo en { $box }
       *[loses] { $clause }, sobre todo por perderse { $box }
    }
coach-why-boxes =
    { $way ->
        [gains] deja casillas que valen { $points } más para después
       *[loses] deja casillas que valen { $points } menos para después
    }
coach-why-boxes-sure =
    { $way ->
        [gains] { $clause }, al reservar { $box }
       *[loses] { $clause }, al gastar { $box }
    }
coach-why-boxes-likely =
    { $way ->
        [gains] { $clause }, pues reserva más veces { $box }
       *[loses] { $clause }, pues gasta más veces { $box }
    }
coach-why-bonus =
    { $way ->
        [gains] gana { $points } en el bono
       *[loses] pierde { $points } en el bono
    }
coach-why-bonus-chance = { $clause }, cuya probabilidad queda en { $own } en vez de { $other }
coach-why-difference =
    { $way ->
        [gains] gana { $points } en la diferencia
       *[loses] pierde { $points } en la diferencia
    }
coach-part-saved = los tiros guardados
coach-why-saved =
    { $way ->
        [gains] gana { $points } en tiros guardados
       *[loses] pierde { $points } en tiros guardados
    }
coach-why-each-saved = { $clause }, que valen cerca de { $worth } cada uno
coach-reason-saves =
    { $count ->
        [one] Queda un tiro guardado, que vale cerca de { $worth }.
       *[other] Quedan { $count } tiros guardados, que valen cerca de { $worth } cada uno.
    }
coach-few-saved = No hay tiro { $typed } en un turno que empezó con { $saved } tiros guardados.
coach-why-times = { $clause }, donde cada punto en { $box } multiplica una distancia de cerca de { $worth }
coach-why-gap = { $clause }, donde cada punto en { $box } vale cerca de { $worth }
coach-reason-in = { $column }: { $reason }
coach-reason-as-good = Ninguna otra jugada es mejor.
coach-reason-risk = El riesgo de tachar es { $chance }, sobre todo { $box }.
coach-reason-announced = El turno debe terminar entonces en { $box }, con { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } en promedio.
coach-reason-announced-risk = El riesgo de tachar { $box } es { $chance }.
coach-reason-moves-on = La columna pasa a { $box }.
coach-note-columns = Las cifras son estimaciones: las jugadas que difieren hasta en { $error } cuentan como iguales.
review-note-columns = Las cifras son estimaciones: perder hasta { $error } no es un error, y la base varía un poco entre jugadores.
coach-percent = { $percent }%
coach-percent-under = menos de 1%
coach-percent-over = más de 99%
coach-prize = { $points } en { $box }
coach-prize-about = cerca de { $points } en { $box }
coach-prize-extra = un joker con { $extra } extra
coach-aim = { $chance } de anotar { $prize }
coach-reason-sure = Así el turno termina con { $prize }.
coach-reason-big-general = Uno de cada { $odds } tiros es generala servida, que gana al instante y no entra en las demás probabilidades.
coach-reason-aims = Probabilidad: { $aim }.
coach-reason-fallback = Como alternativa: { $aim }.
coach-reason-bonus-earned = Con eso se gana el bono de { $bonus }.
coach-reason-opens-extra = Da { $points }, y cada vez que vuelvan a salir cinco iguales darán { $extra } extra.
coach-reason-last-box = Es la última casilla libre.
coach-reason-for-the-win = Cede { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos para ganar: una probabilidad de { $win }%, contra { $usual }% con la mejor jugada por puntos.
coach-note-wins = Generala servida: estos dados ganan la partida al instante, y no hay jugada que hacer.
coach-note-win = Las probabilidades de ganar son estimaciones.

## The tutor and the puzzle

coach-tutor-warns = Esa jugada regala { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos en promedio. Hay una mejor.
coach-lesson = La jugada natural es “{ $natural }”, pero en promedio regala { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos. La mejor es “{ $best }”.

## In the terminal

coach-help-throw = De qué tiro del turno son estos dados, desde 1.
coach-help-sheet = Tus casillas llenas, como ones=3,pair=0. Agrega +100 por un extra ya ganado.
coach-help-rival = Las casillas llenas de un rival, para la probabilidad de ganar; "" si no tiene. Repítela para más rivales.
coach-help-saved = Los tiros guardados al empezar el turno. En una planilla, también la de un rival, escríbelos como *N.
coach-help-all-five = No se guardó ningún dado antes de este tiro. Importa con served=all-five.
coach-help-epilog = Ejemplo: kockice advise jatzi 13356 --throw 1 --sheet ones=3,pair=12
coach-position = { $game }: { $dice }, tiro { $throw }
coach-best = { $move }.
coach-estimated = { $move } (Es una estimación.)
coach-solving = Resolviendo
coach-head-move = Jugada
coach-head-expected = Total esperado
coach-head-loss = Pérdida
coach-head-win = Ganar
coach-whole = { NUMBER($number, maximumFractionDigits: 0, useGrouping: 0) }
coach-hundredths = { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: 0) }

## Refusals

coach-unknown-level = No existe el rival “{ $typed }”. Elige { $known }.
coach-no-such-throw = El tiro es { $known }, no { $typed }.
coach-full-sheet = Todas las casillas de esta planilla están llenas, así que no hay jugada que hacer. Deja al menos una libre.
coach-at-rival = Rival { $number }: { $cause }
coach-rival-pace = Un rival debe tener tantas casillas llenas como tú ({ $same }) o una más ({ $more }), no { $filled }.
coach-too-large = Estas reglas son demasiado grandes para este servidor: resolverlas ocupa { $needs } MB, y el límite es { $most } MB. Usa menos casillas, o la terminal de tu computadora.
coach-busy = El entrenador está muy ocupado ahora. Reintenta en un momento.
coach-no-hints = En esta mesa no se acordaron pistas.
coach-no-tutor = En esta mesa no se acordó un tutor.
coach-no-puzzle = Estas reglas no tienen reto para ese día: la jugada natural casi nunca falla.
coach-keep-or-box = Indica una de estas cosas: los dados que guardas, la casilla que cantas o la casilla donde anotas.
coach-not-a-day = “{ $typed }” no es una fecha. Escríbela como 2026-03-01.
coach-reason-two-aims = Probabilidades: { $first } y { $second }.
coach-what-was-announced = Solo queda la columna Cantada, así que se cantó una casilla tras el primer tiro. Indica cuál.
coach-announced-or-called = Un turno es cantado o dirigido, no las dos cosas.
coach-move-announce = Cantar { $box }
coach-help-announced = La casilla que se cantó en este turno.
coach-help-called = La casilla a la que te dirigió el jugador anterior.
coach-note-called = No se prevé adónde te dirigirá un rival: la columna Dirigida se valora como si cada jugador dirigiera sus propios turnos.
coach-reason-must-announce = Solo queda la columna Cantada.
coach-reason-difference = La diferencia de la columna queda en ({ $high } − { $low }) × { $times }, que da { $points }.
coach-reason-difference-times = Con { $count } en { $times }, cada punto entre { $high } y { $low } da { $count }.
coach-reason-difference-open = La diferencia entre { $high } y { $low } se multiplicará por la casilla { $times } de esta columna, que sigue libre.
coach-reason-difference-lost = La diferencia de esta columna queda en 0.
coach-reason-difference-gone = La diferencia de esta columna es 0 de todos modos, así que aquí sirve cualquier tiro.
coach-reason-span = La diferencia de la columna queda en { $high } − { $low }, que da { $points }.
coach-reason-span-open = Cada punto entre { $high } y { $low } dará uno.

## The library

coach-not-rules = Un entrenador necesita reglas, no { $typed }. Créalas con kockice.load_rules.
coach-other-rules = Esta partida usa otras reglas que las de este entrenador. Crea un entrenador con game.rules.

## The verdict

review-big-general = { $name } ganó al instante con una generala servida.
review-not-begun = Aún no se tiraron los dados.
review-unknown = Sin los dados no se puede separar la suerte de la habilidad.
review-both = { $dice }; { $play }.
review-in-part = No todos los turnos se conocen completos. { $verdict }
review-first-two = Los dos primeros son { $names }. { $verdict }
review-so-far = La partida no ha terminado. { $verdict }
review-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
review-dice-better = Los dados de { $name } valieron { review-points } más
review-dice-even = Los dados fueron parejos
review-dice-above = Los dados valieron { review-points } más de lo normal
review-dice-below = Los dados valieron { review-points } menos de lo normal
review-dice-usual = Los dados fueron normales
review-dice-unknown = No se puede evaluar la suerte de los dados
review-play-better = { $name } jugó mejor por { review-points }
review-play-even = el juego fue parejo
review-play-lost = las decisiones regalaron { review-points }
review-play-clean = las decisiones no regalaron casi nada

## How things were counted

review-note-big-general = Una generala servida gana la partida pero no da puntos, así que no cuenta como suerte ni como habilidad. Ambas se cuentan hasta ese tiro, y lo que habrían dado las rondas restantes aparece como sin jugar.
review-note-distance = La base y la suerte son las de partidas que llegan al final: no se incluye la probabilidad de una generala servida.
review-note-unfinished = Lo que se espera de las rondas restantes aparece como sin jugar.
review-note-points =
    { $count ->
        [one] De un turno solo se conocen los puntos. No se evalúa
       *[other] De { $count } turnos solo se conocen los puntos. No se evalúan
    } como suerte ni como habilidad.
review-note-last-throw =
    { $count ->
        [one] De un turno
       *[other] De { $count } turnos
    } solo se conoce el último tiro. Se evalúa la elección de casilla, pero no los tiros previos ni los dados guardados.
review-note-for-the-win = { $name } cedió { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos para ganar. No es un error, pero la habilidad se mide en puntos, así que los incluye.
review-note-win = Algunas probabilidades de ganar son estimaciones.

## The parts of a total

review-par = Base
review-luck = Suerte
review-skill = Habilidad
review-unjudged = Sin evaluar
review-unplayed = Sin jugar
review-total = Total

## In the terminal

review-working = Revisando
review-tenths = { NUMBER($number, minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: 0) }
review-right =
    { $count ->
        [one] { $name }: acertó { $right } de { $count } decisión
       *[other] { $name }: acertó { $right } de { $count } decisiones
    }
review-graph = La probabilidad de ganar, del primer tiro al último
review-decision = Ronda { $round }, tiro { $throw }: { $dice } ({ $grade })
review-slip = Jugó: { $played }. Mejor: { $best }.
review-to-win = Lo mejor para ganar: { $move }.
review-sacrifice =
    Jugó: { $played }, que gana el { $win }% de las veces.
    Por puntos: { $best }, que gana el { $usual }%.
review-stand-in = La computadora jugó algunos turnos por { $names }, así que no se pueden comparar las decisiones de los jugadores.
review-cut-short = No todos jugaron la partida hasta el final. { $verdict }
review-note-stand-in = { $name }: la computadora jugó { $count ->
        [one] un turno
       *[other] { $count } turnos
    }. Lo que costaron sus decisiones aparece como sin evaluar.
review-count = { $points }
review-only-one = Solo jugó { $name }. { $verdict }
review-by-column = Pérdida por columna
review-beaten = El juego perfecto supera { $total } en { $share } de sus partidas.
review-beaten-simulated = El programa supera { $total } en { $share } de sus partidas simuladas.
