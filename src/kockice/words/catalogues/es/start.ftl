start-welcome = Dados, planilla y lápiz. Acerca una silla.
start-again = Otra vez
start-first = Primera partida
start-change = Cambiar jugadores o reglas
start-best = Tu récord
start-run =
    { $days ->
        [one] día seguido
       *[other] días seguidos
    }
start-today = Dados del día
start-today-note = Los mismos para todos en esta planilla
start-friend = un amigo por enlace
start-unfinished = Partidas sin terminar
start-go-on = Seguir la partida
start-waiting = esperando amigos
start-older = Ver anteriores
start-new = Nueva partida
start-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
start-players = Jugadores
start-name = Nombre del jugador { $number }
start-level = Nivel de la computadora del asiento { $number }
start-open = Un amigo que entra por el enlace
start-remove = Quitar asiento { $number }
start-add-person = Jugador aquí
start-add-computer = Computadora
start-add-link = Por enlace
start-table-full = En una mesa caben hasta { $most }.
start-dice-virtual = En pantalla
start-dice-real = Reales
start-dice-real-note = Este dispositivo es el anotador: anotas por todos, y los demás pueden mirar con el enlace.
start-help = Entrenador
start-no-help = sin ayuda
start-hints = pistas
start-tutor = tutor
start-hints-question = Pistas a pedido y probabilidad de ganar
start-tutor-question = Un tutor avisa antes de una jugada que pierda más de
start-help-note = Todos en la mesa reciben la misma ayuda, y ven que se acordó.
start-on = Sí
start-off = No
start-play = Jugar
start-coach = ¿Los dados o tú?
start-link-path = Mi camino
start-link-path-note = Tu nivel, y tus errores como retos
start-link-puzzle = Reto del día
start-link-puzzle-note = Una decisión, la misma para todos
start-link-analysis = Tablero de análisis
start-link-analysis-note = Pon los dados y ve la mejor jugada
start-link-review = Revisar un registro
start-link-review-note = Suerte y habilidad, jugada a jugada
start-link-games = Mis partidas
start-link-games-note = Resultados y promedios de este dispositivo
start-sheet = Planilla
start-change-sheet = Cambiar planilla
start-own-sheet = Tu propia planilla
start-to-sheet = Ver, enviar o cambiar la planilla
start-own-rules = Con tus reglas de la casa, listadas abajo.
start-forget = Quitar de la lista
start-forget-yes = Quitar
start-forget-note = La partida sigue en el servidor para los demás, y su enlace aún te lleva a tu asiento.
start-dice-real-note-shared = Este dispositivo anota por los jugadores nombrados aquí. Cada amigo que entra por el enlace anota lo suyo.
start-circles = Grupos
start-app-note = Todo el juego en este dispositivo, con sus propias partidas. Una sola descarga de { $megabytes } MB.
start-link-guide = Estrategia
start-link-guide-note = Una hoja para tus reglas, y las probabilidades
start-resigned = te rendiste
start-seat-moved = tu asiento se trasladó
