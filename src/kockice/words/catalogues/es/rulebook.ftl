## The rules explained

book-playing = Cómo se juega
book-rounds =
    Se juega por turnos con { $dice ->
        [6] seis
       *[5] cinco
    } dados, durante { $rounds ->
        [one] una ronda
       *[other] { $rounds } rondas
    }. También se puede jugar a solas.
book-throwing = Un turno tiene hasta { $throws } tiros. El primero es con todos los dados. Antes de cada uno de los siguientes, guarda los dados que quieras, pero no todos, y tira el resto; un dado ya guardado se puede volver a tirar. Puedes plantarte tras cualquier tiro.
book-writing =
    Luego anota los dados en una casilla libre, { $order ->
        [0] la que quieras
       *[1] según lo permita su columna
    }. Si ahí no valen nada, la casilla se tacha; puedes tacharla aunque otra diera puntos.
book-sheet-own = Cada jugador tiene su propia planilla.
book-sheet-shared = Todos comparten una planilla. Una persona anota por todos, y quien tira decide qué se anota.

book-box = Casilla
book-dice = Dados
book-points = Puntos
book-example = Ejemplo
book-sum-figure = su suma
book-or-served = { $points }, servido { $bonus }

book-served = Figuras servidas
book-served-first-throw = Una figura es servida si se anota justo después del primer tiro del turno.
book-served-all-five = Una figura es servida si se anota justo después de cualquier tiro de todos los dados.
book-served-figures = Entonces vale más: { $figures }.
book-served-figure = { $name } { $points }
book-big-general = Generala servida
book-big-general-wins = Cinco iguales servidos ganan toda la partida al instante, sin importar los puntos ni si su casilla está libre. Después nadie juega, y los demás se ordenan por sus totales.
book-wild-aces = Ases comodines
book-lesser = Figuras mayores
book-bonus = Bono
book-bonus-rule = Si las casillas de números suman { $at } o más, ganan un bono de { $points }.
book-joker = Joker
book-joker-rule =
    Una vez llena la casilla { $box }, otros cinco iguales son un joker.{ $extra ->
        [0] { "" }
       *[other] { " " }Cada joker da { $extra } extra, salvo que esa casilla se haya tachado.
    }
book-joker-counts = Si la casilla de su número está llena, un joker da el valor completo de { $boxes }.
book-columns = Columnas
book-columns-rule = Cada jugador tiene { $count } columnas, y en un turno llena una casilla de cualquiera de ellas. Cada columna gana sus propios bonos, y el total es la suma de todas.

book-ending = Quién gana
book-winning = La partida termina cuando todas las casillas están llenas, y gana el total más alto. Los totales iguales comparten el lugar: lo decidimos nosotros, porque la tradición no lo dice.
book-with-house-rules = Así se juega con tus reglas de la casa.
book-last-throws = El último turno de cada jugador tiene hasta { $throws } tiros.
book-best-five = Cada casilla toma los cinco dados que más le convienen.
book-sum-all-six = suma de los seis
book-sum-all-dice = suma de los cinco
book-sum-highest = suma de los 5 mayores
book-sum-lowest-dice = suma de los 5 menores
book-or-throw = { $points }, en el tiro { $throw }: { $bonus }
book-needs = { $points }, si ya hay puntos en { $box }
book-step = { $points } con { $at }
book-steps = { $steps }
book-bonus-steps = Las casillas de números ganan un bono según su suma: { $steps }. Solo cuenta el más alto que alcancen.
book-extra-rule = Si la casilla { $box } ya tiene puntos, cada repetición de cinco iguales da { $extra } extra, y se anota en cualquier casilla libre como otros dados.
book-difference = Diferencia
book-difference-rule = Una columna gana { $formula } cuando esas casillas están llenas. Nunca es menos de 0, y es 0 si alguna está tachada. Las casillas { $high } y { $low } no cuentan de otro modo.
book-announcing =
    El turno debe terminar en esa casilla. Anotar ahí justo después del primer tiro equivale a cantarla, y quien no tenga otra casilla disponible debe cantar antes de volver a tirar.{ $served ->
        [0] { "" }
       *[1] { " " }Los dados servidos pueden ir ahí sin cantar.
    }
book-calling = Si esa casilla está libre, el turno debe terminar ahí y no se puede cantar nada. Quien juega a solas dirige su propio turno siguiente. Quien no tenga nada más disponible llena la columna libremente.

## House rules

house-lesser = ¿Se puede anotar una figura mayor como una menor?
house-lesser-all = Toda figura mayor cuenta como una menor
house-lesser-all-example = 5-5-5-5-5 cuenta como póker, y también como full.
house-lesser-kinds = Pueden sobrar dados iguales, pero el full y el doble par requieren dos caras
house-lesser-kinds-example = 5-5-5-5-5 cuenta como póker, pero no como full.
house-lesser-exact-count = Una cara debe salir justo las veces que pide la casilla
house-lesser-exact-count-example = 5-5-5-5-5 no es póker, pero 3-3-3-5-5 contiene un trío.
house-lesser-none = Los dados solo cuentan como la figura exacta que forman
house-lesser-none-example = 3-3-3-5-5 es un full y ninguna otra figura.

house-wild-aces = ¿Los ases son comodines en la escalera?
house-wild-aces-any = En una escalera, un as vale por cualquier cara
house-wild-aces-any-example = 1-1-1-2-6 es escalera: los ases valen por 3, 4 y 5.
house-wild-aces-two-or-six = En una escalera, un as es un 1, un 2 o un 6
house-wild-aces-two-or-six-example = 1-3-4-5-6 es escalera, pero 1-2-3-5-6 no.
house-wild-aces-off = Sin ases comodines
house-wild-aces-off-example = 1-3-4-5-6 no es escalera, así que la escalera es la figura más difícil.

house-served = ¿Qué tiros cuentan como servidos?
house-served-first-throw = Solo el primer tiro es servido
house-served-first-throw-example = Un full en el segundo tiro tiene su valor normal.
house-served-all-five = Todo tiro de todos los dados es servido
house-served-all-five-example = Si no guardas nada y sacas un full, es servido.

house-big-general = ¿Qué pasa con cinco iguales servidos?
house-big-general-wins = La generala servida gana la partida al instante
house-big-general-wins-example = 4-4-4-4-4 en el primer tiro termina la partida, sin importar los puntos.
house-big-general-off = Sin generala servida
house-big-general-off-example = 4-4-4-4-4 en el primer tiro se anota como otros cinco iguales.

house-joker = ¿Qué son cinco iguales si su casilla ya está llena?
house-joker-forced = Un joker, que se coloca en un orden fijo
house-joker-forced-example = 4-4-4-4-4 va en Cuatros si está libre; si no, en una casilla de abajo; y si no, como 0 en una de números.
house-joker-free = Un joker, que se coloca libremente
house-joker-free-example = 4-4-4-4-4 va en cualquier casilla libre.
house-joker-off = Sin joker ni extra
house-joker-off-example = 4-4-4-4-4 puntúa como cualquier otro tiro.

house-columns = Columnas por jugador
house-columns-agreed =
    { $count ->
        [one] { $count } columna
       *[other] { $count } columnas
    }
house-value-agreed = La casilla { $box } vale { $points }
house-dice = ¿Cuántos dados?
house-dice-count = { $count } dados
house-throws = ¿Cuántos tiros tiene un turno?
house-throws-count = { $count } tiros
book-saved = Tiros guardados
book-saving = Un turno tiene además todos los tiros que el jugador haya guardado. Los que sobran al anotar se guardan de nuevo, sin límite. Al final no valen nada.
house-counted = ¿Cuántos dados cuentan?
house-counted-count = Cuentan { $count } dados
house-saved-throws = ¿Se guardan los tiros sin usar?
house-saved-throws-on = Los tiros sin usar se guardan
house-saved-throws-on-example = Anota tras el primer tiro, y un turno posterior tiene dos tiros más.
house-saved-throws-off = No se guardan tiros
house-saved-throws-off-example = Anota tras el primer tiro, y los otros dos se pierden.
house-last-throws = ¿Cuántos tiros tiene el último turno de cada jugador?
house-last-throws-count = { $count } tiros en el último turno
house-announce = ¿Qué puede ir en la columna Cantada?
house-announce-first-throw = Solo lo que se cantó tras el primer tiro
house-announce-first-throw-example = Si no se canta, la columna se cierra tras el segundo tiro.
house-announce-or-served = También dados servidos, sin cantar
house-announce-or-served-example = Si no guardas nada y sacas un full, puede ir ahí.
house-kinds-agreed = Columnas: { $kinds }
house-off-agreed = Sin { $box }
house-bonus-at = La suma que gana el bono
house-bonus-at-agreed = El bono se gana con { $points }
house-bonus-agreed =
    { $points ->
        [0] Sin bono
       *[other] El bono es de { $points }
    }
house-plus = { $box }: los dados +
house-plus-agreed = La casilla { $box } agrega { $points }
house-kind-down = En orden, de arriba abajo.
house-kind-free = En cualquier orden.
house-kind-up = En orden, de abajo arriba.
house-kind-announced = Solo una casilla cantada tras el primer tiro.
house-kind-called = La casilla que acaba de cantar el jugador anterior.
house-kind-served = Solo dados servidos: tirados todos a la vez.
house-kind-outward = De Máximo hacia arriba, y de Mínimo hacia abajo.
house-kind-inward = De arriba hasta Máximo, y de abajo hasta Mínimo.
house-kind-maximum = Solo cuenta el mejor valor de la casilla.
house-kind-last = De arriba abajo, con las demás ya llenas.
house-kind-double = En cualquier orden; la columna vale el doble.
house-kind-triple = En cualquier orden; la columna vale el triple.

## Printed sheets

paper-player = Jugador
paper-date = Fecha
paper-game = Partida { $number }
paper-subtotal = Subtotal
paper-bonus = Bono
paper-bonus-rule = { $points } con un subtotal de { $at } o más
paper-extra = Extra
paper-extra-rule = { $extra } por repetir cinco iguales
paper-column = Columna
paper-total = Total
paper-numbers = Suma
paper-numbers-rule = { $points } más al llegar a { $at }
paper-difference = Diferencia
paper-figures = Suma
