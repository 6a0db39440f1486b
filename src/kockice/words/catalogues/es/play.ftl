## kockice play --help

setup-help-player = El nombre de un jugador. Repítela para cada uno, en orden de turno.
setup-help-bot = La computadora como rival: beginner, casual, expert, perfect, champion, o tu propio bot como ARCHIVO.py:FUNCIÓN. Se puede repetir; las computadoras juegan después de las personas.
setup-help-real-dice = Tira tus propios dados y usa esto como anotador.
setup-help-save = Guarda la partida en este archivo nuevo, no en la carpeta usual.
setup-help-resume = Sigue la partida de este registro.
setup-epilog = Lo que omitas se pregunta. Durante la partida, escribe ? para ver la ayuda.
setup-other-table = La partida de { $path } tiene otras reglas u otros jugadores. Para seguirla, usa --resume sin indicarlos.
setup-other-seed = La semilla de esta partida es { $seed }, y sus dados no se pueden cambiar. Omite --seed.

## The questions

setup-number = Número (Enter para { $usual })
setup-not-a-choice = “{ $typed }” no está en la lista. Escribe un número de 1 a { $most }.
setup-ended = No se empezó ninguna partida.

setup-go-on =
    { $count ->
        [1] ¿Seguir la partida sin terminar?
       *[other] ¿Seguir una partida sin terminar?
    }
setup-waiting = Hay una partida como esta sin terminar. Para seguir esa: { $command }
setup-new = No, empezar una nueva
setup-new-and-forget =
    { $count ->
        [1] Empezar una nueva y no ofrecer más esta
       *[other] Empezar una nueva y no ofrecer más estas
    }
setup-game = ¿Qué juego? También puedes escribir la ruta de un archivo de reglas.
setup-players = ¿Quiénes juegan? Escribe un nombre por línea, y al final solo Enter.
setup-players-how = Contra la computadora: { $levels }
setup-player = Jugador { $number }
setup-house = Reglas de la casa
setup-house-prompt = Enter para jugar así, o un número para cambiar una
setup-dice = ¿Con qué dados?
setup-virtual = Tira el programa
setup-real = Tiramos los nuestros, y el programa anota
setup-columns = Un número de columnas libres, o tipos separados por comas

## Orders: the key first, then words that do the same. No key may mean two things across languages.

play-order-throw = t tirar tira
play-order-undo = d deshacer
play-order-hint = i pista
play-order-why = e explicar explica porqué
play-order-sheets = l planillas planilla
play-order-rules = r reglas
play-order-help = ? ayuda
play-order-quit = q salir

## Words that may stand before a move

play-verb-keep = guardar guarda guardo
play-verb-write = anotar anota anoto

## The screen

play-round = ronda { $round } de { $rounds }
play-orders = { $hint } pista · { $why } explicar · { $quit } salir · ? ayuda
play-prompt = { $name }, tiro { $throw } de { $throws }
play-more = Enter para seguir
play-back = Enter para volver

play-to-throw = Escribe { $key } y Enter para tirar
play-to-go-on = Escribe { $key } y Enter para que juegue la computadora
play-to-undo = { $key } para deshacer
play-to-keep-or-write = Escribe qué dados guardas (ej. { $kept }; 0, ninguno) o dónde anotas (ej. { $key })
play-to-write-or-keep = Escribe dónde anotas (ej. { $key }) o qué guardas del primer tiro (ej. { $kept })
play-to-write = Escribe en qué casilla anotas (ej. { $key })
play-to-hurry = Enter para acelerar
play-to-type-dice = Escribe los dados ({ $dice }), o una casilla y sus puntos ({ $example })
play-to-type-thrown =
    { $count ->
        [1] Escribe el dado recién tirado, o todos los dados
       *[other] Escribe los { $count } dados recién tirados, o todos
    }
play-to-finish = Enter para ver los resultados y la revisión

## What happened

play-wrote =
    { $points ->
        [0] tachó { $box }
       *[other] { $box } { $points }
    }
play-with-extra = , ¡{ $points } extra!
play-with-bonus = , ¡y el bono de { $points }!
play-keeps =
    { $dice ->
        [none] { $name } tira todos los dados de nuevo.
       *[other] { $name } guarda { $dice }.
    }

## Worth knowing

play-joker =
    { $extra ->
        [0] Joker: cinco iguales, y su casilla está llena.
       *[other] Joker: otra vez cinco iguales, por { $extra } extra.
    }
play-joker-only = Debe ir en { $boxes }.
play-joker-marked = Debe ir en una casilla marcada con +.
play-if-served = Si fue { $all ->
        [1] un tiro de todos los dados
       *[0] el primer tiro
    }, escribe ! y la figura cuenta como servida.
play-if-big-general = Si fue el primer tiro, escribe ! y es generala servida.
play-extra-by-points = Si se repiten cinco iguales, agrega el extra a los puntos: { $example }

## Lines that spend nothing

play-nothing-typed = Enter solo no hace nada. Escribe ? para ver la ayuda.
play-not-understood = “{ $typed }” no es una jugada. Escribe ? para ver la ayuda.
play-how-to-keep = “{ $typed }” no es una jugada. Indica los números de los dados que guardas, como 66, o 0 para ninguno.
play-how-to-write = “{ $typed }” no es una jugada. Indica la clave o el nombre de una casilla.
play-no-such-box = “{ $typed }” no es una casilla ni una clave.
play-keyed-box = { $box } ({ $key })
play-which-column = Indica la columna: { $choices }.
play-needs-points = Agrega los puntos, como { $key } { $points }, o { $key } 0 para tacharla. O escribe antes los dados.
play-thrown-count = Escribe tantos dados como tiraste ({ $count }), o todos.
play-not-first = ! marca el primer tiro de un turno. Escríbelo con esos dados, como 23456!
play-thrown-already =
    { $more ->
        [0] No quedan tiros. Anota los dados en una casilla.
       *[other] Para tirar de nuevo, escribe los dados que guardas, o 0 para ninguno.
    }
play-throw-your-own = Tira tus dados y escribe lo que salió, como { $dice }.
play-computer-next = Ahora juega { $name }.
play-undo-too-late = Lo tirado, tirado está: una anotación solo se puede deshacer hasta el siguiente tiro.

## Help

play-help = Escribe algo de esto y pulsa Enter. Lo que no sea una jugada no cuesta nada.
play-help-keep = Guarda los dados con estos números y tira el resto.
play-help-keep-none = Tira todos los dados de nuevo.
play-help-write = Anota los dados en { $box }. Cada casilla tiene su clave al lado; también sirve su nombre. Si muestra +0, se tacha.
play-help-column = Lo mismo en la segunda columna. Su número está en el encabezado.
play-help-points = Anota una casilla con sus puntos, sin escribir los dados.
play-help-dice = Los dados como quedan al final, junto con la casilla o antes.
play-help-first = El primer tiro del turno, que es servido. Si guardas dados de un tiro, también cuenta como el primero.
play-help-extra = Otros cinco iguales, cuando solo se escriben los puntos.
play-help-throw = Haz el primer tiro del turno, o deja jugar a la computadora.
play-help-undo = Deshace, hasta que el programa vuelva a tirar.
play-help-hint = Una pista: la mejor jugada, y por qué.
play-help-why = Explica lo que dan los dados en cada casilla.
play-help-sheets = Las planillas de todos los jugadores.
play-help-rules = Las reglas, tal como se acordaron.
play-help-quit = Salir. La partida se guarda tras cada jugada.

## The game's file

play-saved = La partida está guardada. Para seguir, vuelve a iniciar kockice play, o:
play-saved-finished = La partida está guardada. Para ver de nuevo su revisión:
play-taken = { $path } ya existe y queda intacto. Elige otro nombre, o sigue su partida con --resume.
play-in-use = La partida de { $path } se está jugando en otra ventana. Sal primero de ahí.
play-moved = Algo más cambió el archivo de la partida. Ahora se guarda en { $path }.
play-unsaved = No se puede guardar la partida: { $cause }.
play-unsaved-record = No se pudo guardar la partida. Copia su registro de aquí:
play-hint-if-throw = Si este es el tiro { $throw }: { $move }
play-order-rematch = n revancha
play-to-rematch = { $key } para la revancha
play-help-rematch = Al terminar, otra partida con los mismos jugadores.
play-behind = { $count ->
        [one] { $name } lleva una casilla de atraso.
       *[other] { $name } lleva { $count } casillas de atraso.
    }
play-which-player = “{ $typed }” no está entre los jugadores. Elige { $known }.
play-computers-sheet = { $name } es la computadora, y lleva su propia planilla.
play-mend-how = Escríbelo así: { $example }
play-mend-fix = corregir corrige
play-mend-move = mover mueve
play-mend-erase = borrar borra
play-mend-add = agregar agrega añadir
play-mend-rename = renombrar renombra
play-mend-remove = quitar quita
play-mend-order = ordenar orden
play-mend-end = terminar termina
play-mend-fix-example = corregir Ana: seises 24
play-mend-move-example = mover Ana: seises > Bruno
play-mend-erase-example = borrar Ana: seises
play-mend-add-example = agregar Carla
play-mend-rename-example = renombrar Ana > Anita
play-mend-remove-example = quitar Carla
play-mend-order-example = ordenar Bruno, Ana
play-mend-end-example = terminar
play-help-anybody = Anota por cualquiera, sea de quien sea el turno. Basta el inicio del nombre.
play-help-extra-row = Fija la fila de extras del jugador nombrado, o del último que anotó.
play-help-fix = Cambia una anotación. Sin nombre, es del último que anotó.
play-help-move = Mueve una anotación a otro jugador, a otra casilla o ambas cosas: > Bruno: cuatros 12.
play-help-erase = Borra una anotación.
play-help-add = Agrega a quien llega tarde, que luego alcanza a los demás.
play-help-rename = Renombra a un jugador.
play-help-remove = Quita a un jugador, con su planilla.
play-help-order = Cambia el orden de los jugadores.
play-help-end = Termina la partida como está.
play-mended = Listo: { $typed }
play-verb-announce = cantar canta canto
play-how-to-announce = “{ $typed }” no es una jugada. Indica la clave o el nombre de una casilla.
play-bound-announced = Se cantó: { $box }.
play-bound-called = Turno dirigido: debe terminar en { $box }.
play-how-many-saved = Tiros guardados al empezar el turno:
play-not-a-count = «{ $typed }» no es un número de tiros.
play-counters = Tiros guardados: { $counters } { $count }
play-last-turn = El último turno tiene { $throws } tiros.
play-to-announce = Escribe ! y una casilla para cantarla (ej. !{ $key })
play-to-keep-write-or-announce = Guarda dados (ej. { $kept }, o 0), anota (ej. { $key }) o canta (ej. !{ $box })
play-help-announce = Canta { $box }, tras el primer tiro.
play-overruled = { $why } Se anotó de todos modos; { $key } lo deshace.
