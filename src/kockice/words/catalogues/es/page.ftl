## Every screen

page-language-name = Español
page-name = Kockice
page-back = Atrás
page-close = Cerrar
page-home = Ir al inicio
page-nowhere = No hay nada en esta dirección
page-loading = Un momento…
page-unreachable = No hay conexión con el servidor. Revisa tu conexión y reintenta.
page-retry = Reintentar
page-settings = Idioma y tema
page-language = Idioma
page-theme = Tema
page-theme-system = Auto
page-theme-light = Claro
page-theme-dark = Oscuro
page-rules = Reglas
page-print = Imprimir planilla (PDF)
page-house-rules = Reglas de la casa
page-house-usual = las usuales
page-house-reset = Volver a las usuales
page-round = ronda { $round } de { $rounds }
page-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
page-dice = Dados
page-die =
    { $face ->
        [0] Dado { $position }: sin tirar
       *[other] Dado { $position }: { $face }
    }
page-kept = guardado
page-sheet = Planilla
page-reasons = ¿Por qué estos puntos?
page-box = Casilla
page-in-column = { $box } (columna { $column })
page-open = libre
page-crossed = tachada
page-served = servido
page-corrected-from = corregido, antes
page-cell = { $name }, { $box }: { $score }
page-cell-offer = { $box }: { $score }, { $why }
page-bonus = Bono { $points }
page-bonus-at = con { $at } o más
page-bonus-missing = { $missing } por sumar
page-bonus-ahead = { $by } arriba
page-bonus-behind = { $by } abajo
page-bonus-earned = ganado
page-bonus-lost = inalcanzable
page-extra = Extra
page-extra-each = { $points } por cada joker
page-total = Total
page-with-extra = Con otros cinco iguales, por { $extra } extra
page-column-total = Total columna
page-open-seat = Asiento libre
page-no = No, volver
page-no-connection = Sin conexión
page-your-turn = Tu turno
page-turn-of = Juega { $name }
page-player = Jugador { $number }
page-column = Columna
page-house-refused = no se permite: abre y ve por qué
page-behind = { $count } de atraso
page-type = Letra
page-lively = Sonido, vibración y festejos
page-lively-true = Animado
page-lively-false = Tranquilo
page-type-pencil = Lápiz
page-type-plain = Grande y clara
page-in-kind = { $box } ({ $kind })
page-announce = Cantar { $box }
page-announced = cantada
page-called = dirigida
page-numbers = Suma
page-numbers-note = +{ $points } con { $at }
page-difference = Diferencia
page-bonus-short = Bono
page-difference-short = Dif.
page-figures = Suma
page-columns = Columnas
page-kinds-more = Más columnas
page-to-pad = Jugar sin conexión
page-redrawn = Algo falló en esta pantalla, así que se volvió a dibujar. No se perdió nada.
page-broken = No se puede mostrar esta pantalla. La falla es nuestra, y tus partidas están a salvo.
page-forgetful = El almacenamiento de este navegador está lleno o desactivado, así que olvidará tus asientos al cerrar la página. Conserva el enlace de “Llevar mi asiento a otro dispositivo”, en el menú de la mesa.

## At the table

game-no-table = Esa mesa no existe
game-no-table-note = Puede que la haya eliminado quien la creó. O el enlace está incompleto, o es de otro servidor.
game-menu = Esta mesa
game-round = { $round }/{ $rounds }
game-players = Jugadores
game-computer = Computadora
game-turn = El turno
game-throw-of = tiro { $throw } de { $throws }
game-throw = Tirar
game-throw-again =
    { $count ->
        [0] Tirar todos
        [one] Tirar { $count } dado
       *[other] Tirar { $count } dados
    }
game-choose-box = Elige casilla
game-wait = Espera tu turno
game-skip = Saltar
game-nudge = Avisar a { $name }
game-watching = Estás mirando
game-undo = Deshacer último cambio
game-may-write = Toca tu casilla para anotar
game-how-keep = Toca para guardar. Mantén: todos los iguales.
game-how-pad = Toca una casilla libre para anotar.
game-keys = 1–{ $dice } guarda un dado · ↑ ↓ elige casilla · Enter tira o anota
game-offline = Sin conexión. La partida está guardada y sigue en cuanto vuelva la conexión.
game-cross-question = ¿Tacharla?
game-cross-note = Estos dados no dan nada en { $box }. La casilla se gastará, con 0 puntos.
game-cross-yes = Tachar
game-entry = { $box } { $score }
game-wrote = { $name }: { $entry }
game-thrown = { $name }, tiro { $throw }: { $dice }
game-corrected = Corrección para { $name }: { $was } → { $now }
game-joined = { $name } está en la mesa
game-handed-over = La computadora juega por { $name }
game-won =
    { $count ->
        [1] ¡Gana { $names }!
       *[other] ¡{ $names } comparten la victoria!
    }
game-won-outright = ¡{ $name } gana al instante!
game-over-alone =
    { $points ->
        [one] Terminaste con { $points } punto
       *[other] Terminaste con { $points } puntos
    }
game-tutor = ¿Lo confirmas?
game-anyway = Jugar igual
game-think-again = Pensarlo más
game-moved-on = Algo cambió en la mesa mientras tanto, así que eso no se guardó. Mira y reintenta.
game-take-back = Retomar mi asiento
game-absent = ¿{ $name } no está? Que juegue la computadora
game-watching-or-mine = Estás mirando. ¿Tienes asiento?
game-claim = Alguien en otro dispositivo dice: “Soy { $name }”. ¿Es cierto?
game-claim-call = Un jugador pide un asiento
game-claim-yes = Devolver el asiento
game-claim-no = Rechazar
game-rekeyed = { $name } volvió, en otro dispositivo
game-resigned = { $name } se rindió
game-out = se rindió
game-ended = La partida se terminó antes de tiempo
game-damaged = Esta mesa está dañada
game-damaged-note = Algunas de sus jugadas se perdieron o no se pueden leer, así que la partida no puede seguir aquí. Quien administra el servidor quizá tenga un respaldo.
game-damaged-record = Descargar el registro, hasta donde llega
game-claim-own = Ese asiento está en este dispositivo, que lo perdería.
game-big-general = ¡Generala servida!
game-erased = Anotación de { $name } borrada: { $entry }
game-extra-set = { $name }: se anotó el extra
game-after-remove = Se quitó a un jugador
game-after-reorder = Los jugadores cambiaron de lugar
game-after-undo = Se deshizo el último cambio
game-announced = { $name } cantó { $box }
game-called = { $name } tiene turno dirigido a { $box }
game-must-announce = Primero canta casilla
game-must-announce-note = Solo queda la columna Cantada. Toca la casilla que cantas. Este turno tiene { $throws } tiros.
game-how-announce = Mantén un dado y guarda sus iguales. “!” canta.
game-saved = Tiros guardados: { $count }
game-last-turn = El último turno tiene { $throws } tiros.
game-sealed = Esta partida es parte de un concurso
game-sealed-note = Hasta que cierre el concurso, solo la ve su jugador. Si eres tú, sigue desde el enlace del grupo.
game-claiming = Pediste tu asiento

## Inviting and seating

menu-call-friends = Llama a tus amigos
menu-invite = Invitar a otros
menu-invite-to-seat = Un amigo escanea el código o abre el enlace, pone su nombre y se sienta.
menu-invite-to-watch = Con este enlace cualquiera puede mirar la partida, pero no jugar.
menu-carry = Llevar mi asiento a otro dispositivo
menu-carry-note = Abre esto en tu otro dispositivo. No lo compartas: quien lo tenga puede jugar por ti.
menu-qr = El enlace como código QR
menu-link = Enlace
menu-copy = Copiar
menu-copied = Copiado
menu-share = Enviar
menu-loopback = Por ahora este enlace solo se abre en esta computadora.
menu-loopback-flag = Para que entren los celulares de casa, agrega esto al comando que inicia Kockice:
menu-let-in = Dejar entrar a la red de casa
menu-let-in-note = Cualquiera en esta red podrá jugar aquí hasta que se detenga Kockice.
menu-nudge = Avisar a quien le toca
menu-nudge-note = Envía esto por cualquier chat. El enlace lleva directo a la mesa.
menu-nudge-message = { $name }, te toca en { $game }:
menu-pace = Ritmo de la computadora
menu-pace-slow = Lento
menu-pace-usual = Normal
menu-pace-quick = Rápido
menu-waiting =
    { $count ->
        [one] Falta uno más
       *[other] Faltan { $count } más
    }
menu-seat-waits = Te espera un asiento
menu-your-name = Tu nombre
menu-sit = Sentarme

## What was agreed

menu-agreed = Acordado en esta mesa
menu-real-dice = Dados reales
menu-hints-on = Pistas para todos
menu-hints-off = Sin pistas
menu-tutor-on = El tutor avisa si se pierde más de { $points }
menu-corrections = Correcciones

## The end

menu-review = Revisión: ¿suerte o habilidad?
menu-record = Descargar registro

## Fair dice

menu-fair = ¿Son limpios los dados?
menu-seats = Los asientos
menu-thats-me = Soy yo
menu-claim-note = ¿Perdiste tu asiento, por cambiar de celular o borrar los datos del navegador? Indica cuál es el tuyo.
menu-claim-sent = Pedido enviado. Quien creó la mesa puede devolvértelo ya, y cualquier otro jugador en { $minutes } min. Luego esta página te deja entrar sola.
menu-claim-refused = Rechazaron el pedido. Habla con los demás y vuelve a pedirlo.
menu-give-back = Devolverlo
menu-to-computer = A la computadora
menu-hand-over = ¿Ceder el asiento a la computadora?
menu-hand-over-yes = Cederlo
menu-hand-over-note = La computadora sigue jugando por { $name }, que puede retomar el asiento cuando quiera.
menu-hand-over-open = La computadora ocupa este asiento toda la partida, y ningún amigo puede entrar en su lugar.
menu-level = Nivel de juego
menu-away = juega la computadora
menu-rekeyed = cambió de dispositivo
menu-stood-in = { $count ->
        [one] la computadora jugó un turno
       *[other] la computadora jugó { $count } turnos
    }
menu-resign = Rendirse
menu-resign-note = La partida termina ahora y gana el otro jugador. No se puede deshacer.
menu-resign-others = Quedas en el último lugar y los demás siguen. Los dados que ya tiraste se anotan donde más den. No se puede deshacer.
menu-resign-who = Quién se rinde
menu-charge = Hacerse cargo de la mesa
menu-charge-yes = Hacerse cargo
menu-charge-note = Para cuando quien la creó no puede. Sus asientos pasan a este dispositivo, y también el derecho a terminar, corregir o borrar la partida.
game-after-adopt = Otro dispositivo se hizo cargo
menu-end = Terminar partida
menu-end-note = La partida se detiene para todos, con los totales como están. Queda como terminada antes de tiempo, y nadie la gana.
menu-delete = Eliminar la mesa
menu-delete-note = La partida, su registro y su revisión desaparecen para todos y para siempre.
menu-calling = Avisarme en mi turno
menu-calling-note = El título y el ícono de la pestaña siempre lo indican. Además:
menu-calling-sound = Un sonido
menu-calling-vibration = Una vibración, con esta página en pantalla
menu-calling-notification = Una notificación, si estoy en otra pestaña o app
menu-calling-refused = El navegador no permite notificaciones de esta página. Cámbialo en la configuración del sitio.
menu-calling-limit = Funcionan mientras la página siga abierta. Un celular puede suspender una página oculta a los pocos minutos.
menu-claim-alone = Pedido enviado, pero solo puede responder el dispositivo que creó esta mesa. Si perdió sus datos, nadie puede responder por ti: solo queda el registro de la partida, en el menú.
menu-name-seated = { $name } ya tiene asiento. Si eres tú, toca “Soy yo” abajo. Si no, pon otro nombre.
menu-roster = Agregar, renombrar o quitar jugadores
menu-forget = Eliminar partida

## The score pad

pad-title = { $name }: { $box }
pad-tap-dice = Marcar los dados
pad-change-dice = Cambiar dados
pad-clear-dice = Anotar solo los puntos
pad-tap-note = Toca las caras. Toca un dado de arriba para quitarlo.
pad-served = Fue un tiro servido
pad-correct = Ahora: { $score }. Elige otros puntos u otro lugar. Todos verán la corrección.
pad-move-to = En la casilla
pad-player = Jugador
pad-move = Mover ahí: { $score }
pad-swap = Intercambiar: { $score } y { $other }
pad-erase = Borrar
pad-taken = Esa casilla está llena. Elige una libre o borra antes esa anotación.
pad-extra-note = Ahora: { $now }. Cada repetición de cinco iguales da { $each }.
pad-big-general-note = Cinco iguales servidos ganan la partida al instante. ¿Cuáles?
pad-move-up = Adelantar a { $name }
pad-rename = Renombrar a { $name }
pad-new-name = Nuevo nombre de { $name }
pad-save = Guardar
pad-remove = Quitar a { $name }
pad-remove-yes = Quitar
pad-remove-note = También se quita su columna. Deshacer la recupera.
pad-latecomer = Nombre de quien llega
pad-add = Agregar
pad-latecomer-note = Quien llega tarde recibe una columna vacía, y el anotador le propone el turno hasta que alcance a los demás.
pad-next = Esta columna se llena en orden, y antes va la casilla { $box }. Aun así puedes anotar aquí.
pad-waits = Esta columna espera a que se llenen las demás. Aun así puedes anotar aquí.

## The chance of winning

chances-title = Probabilidad de ganar
chances-title-estimate = Probabilidad estimada de ganar
chances-short = Ganar
chances-short-estimate = Ganar (estimado)
chances-note = Cálculo exacto, para jugadores que no se equivoquen de aquí en adelante. Un empate cuenta la mitad.
chances-note-estimate = Una estimación, según lo que cada planilla aún puede dar a quien no se equivoque.

## The list of moves

moves-title = Jugadas, de mejor a peor
moves-keep = Guardar
moves-by-points = Por puntos
moves-by-win = Por probabilidad de ganar
moves-expected = Total esperado
moves-expected-note = El total esperado es el resultado final promedio, si desde aquí se juega como el entrenador.
moves-wins = { $percent }% de ganar
moves-all = Ver las { $count } jugadas
moves-fewer = Ver menos
moves-you = Tú

## At the table

moves-hint = Pista
moves-compare = Comparar jugadas
moves-hinted = { $move }. { $why }
moves-hinted-estimate = { $move } (estimación). { $why }
moves-which-throw = ¿Qué tiro es este?
moves-saved = Tiros guardados al empezar el turno
moves-these-dice = Estos dados son del tiro
moves-throw = Tiro { $throw }
moves-what-announced = Se cantó en este turno
moves-nothing-announced = Nada

## Grades

coach-grade-best = la mejor
coach-grade-good = buena
coach-grade-inaccuracy = imprecisión
coach-grade-mistake = error
coach-grade-blunder = error grave
coach-grade-for-the-win = cedió puntos para ganar
