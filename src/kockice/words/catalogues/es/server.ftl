## Requests

server-no-page = No hay nada en esta dirección.
server-wrong-method = Esta dirección no admite ese tipo de solicitud.
server-not-json = La solicitud debe ser un objeto JSON, enviado como application/json.
server-wrong-field = El campo “{ $field }” es incorrecto: { $cause }.
server-broken-off = La solicitud se cortó antes del final.
server-too-large = La solicitud es demasiado grande: el límite es { $limit }.
server-too-often =
    { $kind ->
        [tables] Demasiadas mesas nuevas
        [sockets] Demasiadas conexiones
        [moves] Demasiadas jugadas
        [reads] Demasiadas lecturas
        [records] Demasiados registros
        [stored] Demasiados KiB de registros
        [solving] Demasiadas preguntas al entrenador
       *[papers] Demasiadas solicitudes de reglas, planillas, enlaces y correcciones
    } desde esta dirección: el límite es { $most } por minuto. Espera un poco.
server-many-sockets = Demasiadas conexiones abiertas desde esta dirección: el límite es { $most }.
server-unknown-host = Este servidor no responde al nombre “{ $host }”. Quien lo administra puede agregarlo a KOCKICE_HOSTS.
server-other-site = Una página de otro sitio no puede usar este servidor.
server-database-down = La base de datos del servidor no responde. No se perdió ninguna jugada anterior; reintenta en un momento.

## Tables

server-unknown-game = Este servidor no tiene el juego “{ $typed }”. Tiene { $known }.
server-game-twice = { $file }: ya hay un juego con ese nombre. Renombra el archivo.
server-what-seat = Un asiento tiene "name" o "bot", o es "open".
server-no-table = Esa mesa no existe. Revisa el enlace.
server-no-seat = Ese asiento no existe. Van de 0 a { $last }.
server-table-full = Todos los asientos están ocupados, pero puedes mirar.
server-no-key = Esto requiere la clave de un asiento: Authorization: Bearer CLAVE.
server-wrong-key = Esta clave no tiene asiento en esta mesa.
server-creator-only = Solo quien creó la mesa puede hacer esto.
server-nobody-to-return = Aquí no se sentó ninguna persona, así que no hay a quién devolver el asiento.
server-no-coaching = En esta mesa se juega sin pistas. Los consejos y la revisión llegan al terminar la partida.
server-not-finished = La revancha viene cuando termina la partida.

## Moves

server-stale = Mientras tanto, la mesa avanzó a la versión { $version }.
server-not-begun = La partida empieza cuando se ocupen todos los asientos.
server-not-your-turn = No es tu turno. Juega { $name }.
server-not-your-seat = Esa planilla es de otro jugador: { $name }.
server-keep-or-box = Una jugada es "keep" o "box".
server-dice-or-box = Con dados reales el servidor no tira: indica "dice", o "box" y "points".
server-real-dice-only = Eso es solo para mesas con dados reales.
server-no-undo = No hay nada que deshacer. Una anotación se puede deshacer hasta el siguiente tiro.
server-same-entry = Eso es lo que ya está anotado ahí.
server-many-corrections = Esta mesa llegó a su límite de correcciones: { $most }.
server-many-changes = Esta mesa llegó a su límite de cambios: { $most }.
server-joker = Estos cinco iguales son un joker, y pueden ir en cualquier casilla libre.
server-joker-in-columns = Estos cinco iguales son un joker, que solo puede ir en las casillas ofrecidas.
server-many-claims = Esta mesa llegó a su límite de pedidos de asiento: { $most }. Quien la creó aún puede enviarte un enlace nuevo.
server-claim-answered = Ese pedido de asiento ya se respondió, u otro lo reemplazó.
server-creator-only-yet = Por ahora solo quien creó la mesa puede hacer esto. Cualquier jugador podrá en { $seconds } s.
server-key-used = Esta clave ya creó otra mesa. Genera una nueva para cada una.
server-damaged = Algunas jugadas de esta mesa se perdieron o no se pueden leer, así que no puede seguir. Aún se puede descargar su registro, hasta donde empieza el daño. Quien administra el servidor quizá tenga un respaldo.
server-damaged-whole = Esta mesa está dañada desde el principio, así que no queda ni su registro. Quien administra el servidor quizá tenga un respaldo.
server-record-breaks-off = El registro se corta aquí: las jugadas posteriores de la mesa se perdieron o no se pueden leer.
server-database-damaged = La base de datos del servidor está dañada, y puede que se hayan perdido jugadas. Avisa a quien lo administra.
server-nothing-written = Aún no hay nada anotado en { $box }.
server-away = La computadora juega por { $name }. Primero retoma el asiento.
server-what-correction = Una corrección necesita "points", "to" o "to_seat". Para borrar la anotación, indica "points": null.
server-no-column = Esa columna no existe. Van de 0 a { $last }.
server-no-announcing = En el anotador, una casilla cantada simplemente se anota.
server-sealed = No antes de que cierre el concurso. Hasta entonces cada partida la ve solo su jugador, y no tiene revisión.
server-queued = Esperando al entrenador, que está ocupado con otros
server-doing =
    { $queue ->
        [solves] Preparando al entrenador para estas reglas. La primera vez tarda hasta un minuto
        [learning] El entrenador está aprendiendo esta planilla
        [odds] Jugando muchas partidas
        [puzzles] Buscando un reto
        [reviews] Revisando la partida
        [long-reviews] Revisando la partida
        [endgames] Resolviendo el final
       *[other] El entrenador está pensando
    }

## What was taken back

undone-entry = Se deshizo: { $name }, { $box } { $points }
undone-announcement = Se deshizo: { $name }, lo cantado
undone-dice = Se deshizo: { $name }, los dados
undone-erasure = Se deshizo: { $name }, borrar { $box }
undone-correction = Se deshizo: { $name }, corregir { $box }
undone-extra = Se deshizo: { $name }, el extra
undone-added = Se deshizo: agregar a { $name }
undone-renamed = Se deshizo: el nuevo nombre { $name }
undone-removed = Se deshizo: quitar a { $name }
undone-copy = Se deshizo: el último cambio
undone-order = Se deshizo: el nuevo orden
undone-resigned = Se deshizo: { $name }, rendirse
undone-end = Se deshizo: terminar la partida

## kockice serve

serve-help-host = La dirección donde escuchar; por defecto, 127.0.0.1.
serve-help-port = El puerto; por defecto, 5656. Con 0, cualquiera libre.
serve-help-db = La base de datos, como sqlite:///ARCHIVO o postgresql://USUARIO@HOST/NOMBRE. Por defecto, un archivo junto a las partidas guardadas.
serve-help-workers = Cuántos procesos atienden; por defecto, 1.
serve-help-lan = Abre a la red de casa, y muestra la dirección con un código QR.
serve-help-open = Abre la página en el navegador.
serve-epilog = Para jugar con celulares en el mismo wifi: kockice serve --lan

serve-running = Kockice está funcionando en { $url }
serve-for-friends = Tus amigos en la misma red abren { $url }
serve-only-here = Solo esta computadora puede entrar. Para los celulares de casa, usa el botón de la invitación de una mesa, o inicia con --lan.
serve-no-network = Esta computadora no está en ninguna red, así que otros dispositivos aún no pueden entrar.
serve-rules-folder = Los archivos de reglas que pongas en { $folder } aparecen como juegos.
serve-how-to-stop = Ctrl-C lo detiene. Todas las partidas quedan guardadas.

serve-port-taken = El puerto { $port } está ocupado. Si Kockice ya está funcionando, está en { $url }; si no, elige otro puerto con --port.
serve-cannot-listen = No se puede escuchar en { $url }: { $cause }. --host requiere una dirección de esta computadora.
serve-not-a-number = { $variable } debe ser un número, 0 o mayor, y no “{ $typed }”.
serve-not-a-database = --db admite sqlite:///ARCHIVO o postgresql://USUARIO@HOST/NOMBRE.
serve-needs-postgres-extra = PostgreSQL necesita su controlador: pip install "kockice[postgres]"
serve-cannot-open = No se puede abrir la base de datos { $database }: { $cause }
serve-newer-database = La base de datos { $database } es de una versión más nueva de Kockice, y quedó intacta. Actualiza Kockice para usarla.
serve-old-sqlite = Este Python tiene SQLite { $found }, y Kockice necesita 3.35 o posterior. Instala un Python más nuevo, o usa PostgreSQL con --db.
serve-other-addresses = Si los celulares no pueden abrirla, prueba las otras redes de esta computadora: { $urls }

## kockice backup

backup-help-file = El respaldo: un archivo nuevo o, con --restore, el que se lee.
backup-help-restore = Copia las partidas del archivo a una base de datos vacía.
backup-epilog = Nunca se sobrescribe nada. Por ejemplo: kockice backup partidas.sqlite

backup-made =
    { $count } { $count ->
        [one] partida copiada
       *[other] partidas copiadas
    } en { $path }
backup-restored =
    { $count } { $count ->
        [one] partida restaurada
       *[other] partidas restauradas
    } desde { $path }

backup-file-exists = { $path } ya existe, y quedó intacto. Ponle otro nombre al respaldo, o agrega --restore para leerlo.
backup-no-games = No hay una base de datos de Kockice en { $database }. Revisa el nombre; --db indica la base de datos del servidor.
backup-not-empty = La base de datos { $database } está en uso, y quedó intacta. Restaura en una nueva: indícala con --db, o mueve esta a otro lugar.
backup-failed = No se copió nada: { $cause }. Revisa la carpeta del archivo y la base de datos.
backup-unreadable = No se pudieron leer algunas filas de “{ $name }”. Se copiaron todas las demás.
backup-damaged-table = La mesa { $table } está dañada en la versión { $version }. Su registro está a salvo hasta ahí.
server-not-a-challenge = Este enlace está cortado o alterado. Pide que te lo envíen de nuevo y ábrelo completo.
server-no-challenge = Solo sirve de desafío una partida que un jugador terminó con dados en pantalla y que puede repetirse sin rivales.
server-own-machine-only = Solo un navegador de la computadora donde corre Kockice puede dejar entrar a la red de casa, y solo si se inició sin dirección ni procesos propios.
