## Refusals

circle-missing = Ese grupo no existe. Puede que lo hayan eliminado.
circle-wrong-key = Este enlace no abre el grupo. Puede que lo hayan cambiado: pide el nuevo a un miembro.
circle-no-member = { $name } no es miembro de este grupo.
circle-many-members = Un grupo tiene hasta { $most } miembros.
circle-name-taken = El nombre { $name } ya es de otro miembro: { $member }.
circle-merge-same = Un miembro solo se puede fusionar con otro.
circle-have-met = Estos dos nombres jugaron en la misma partida, así que son dos personas.
circle-unfinished-record = La partida de este registro no terminó. En un grupo solo cuentan las partidas terminadas.
circle-not-a-date = “{ $typed }” no es una fecha de hoy o anterior. Escríbela como 2026-12-25 o 25.12.2026.
circle-no-zone = «{ $typed }» no es una zona horaria. Escríbela como America/Bogota.
circle-no-game = Este grupo no tiene esa partida.
circle-not-own = Esta mesa no la creó el grupo, así que pide tu asiento en la propia mesa.
circle-no-seat = { $name } no tiene asiento en esta mesa.
circle-no-contest = Este grupo no tiene ese concurso.
circle-entered = { $name } ya entró en este concurso.
circle-closed = Este concurso está cerrado.
circle-long-notes = Un grupo conserva hasta { $most } KiB de las notas de un registro, como [Event "…"]. Acórtalas e importa la partida de nuevo.

## The circle's screens

company-no-key = Esta dirección necesita el enlace completo del grupo. Pídeselo a un miembro.
company-closed = El grupo no se abre
company-who = ¿Quién eres?
company-who-note = Elige tu nombre y tus asientos pasarán a este dispositivo. Los nombres nuevos se agregan en Miembros.
company-not-me = No soy yo
company-pad = Otro dispositivo anota esta partida
company-pad-note = Si tomas el anotador, ese dispositivo solo podrá mirar.
company-pad-take = Tomarlo
company-pad-watch = Mirar

## A new game

company-new-game = Nueva partida
company-playing = ¿Quiénes juegan? Tócalos en orden.
company-guest = Nombre del invitado
company-add = Agregar
company-game = Juego
company-way-together = En esta pantalla
company-way-together-note = Este dispositivo pasa de mano en mano.
company-way-apart = Cada uno en la suya
company-way-apart-note = Los miembros entran por el enlace del grupo, para jugar hoy o una jugada al día. Los invitados juegan en este dispositivo.
company-way-real = Reales
company-way-real-note = Este dispositivo es el anotador.
company-play = Jugar

## Standings

company-standings = Posiciones
company-no-games = Aún no hay partidas terminadas. Juega una o importa una de papel.
company-period = Periodo
company-period-tonight = Hoy
company-period-month = Este mes
company-period-year = Este año
company-period-ever = Siempre
company-none-in-period = Ningún miembro terminó una partida de este juego en ese periodo.
company-earlier = O un mes o un año anterior
company-five-alike = Cinco iguales
company-bonuses = Bonos
company-counts-note = En las partidas cuyas casillas se conocen.
company-remove-entry-note = Es parte de un concurso. Sin ella cambian los puestos de los demás, y también sus puntos en el torneo.
company-judging = Aún se están calculando la suerte y la habilidad de algunas partidas.
company-feats = Récords
company-feat-highest = Total más alto
company-feat-lowest = Total más bajo
company-feat-luckiest = Mejores dados
company-feat-unluckiest = Peores dados
company-feat-cleanest = Mejor juego
company-game-of = Partida del { $when }
company-open-sheet = Ver la planilla
company-remove-game = Quitarla del grupo
company-remove = Quitar
company-remove-table-note = Deja de contar en las posiciones. Su mesa se conserva.
company-remove-record-note = Deja de contar, y su registro se elimina para todos.

## Looking after the circle

company-keeping = El grupo
company-link = Enlace del grupo
company-link-note = Este enlace es la única entrada: consérvalo en un lugar seguro, como el chat del grupo. Quien lo tenga puede ver y cambiar todo.
company-replace = Cambiar el enlace
company-replace-yes = Cambiar
company-replace-note = El enlace anterior deja de funcionar, también en los dispositivos de los miembros. Envíales el nuevo.
company-members = Miembros
company-retired = de baja
company-change = Editar a { $name }
company-new-member = Nombre del nuevo miembro
company-new-member-note = También cuentan las partidas que jugó como invitado con ese nombre.
company-new-name = Nuevo nombre
company-rename = Renombrar
company-same-as = Fusionar: es la misma persona que
company-merge = Fusionar
company-merge-note = Todas las partidas de { $name } contarán para { $into }. No se puede deshacer.
company-retire = Dar de baja
company-return = Reactivar
company-retire-note = Un miembro de baja conserva sus resultados, pero no aparece para nuevas partidas.
company-import = Importar partidas
company-import-note = Pega registros o celdas de una hoja de cálculo, o elige archivos: CSV, .xlsx, .ods o el ZIP de un grupo. Verás lo leído antes de que se guarde nada.
company-import-look = Leer
company-import-back = Volver
company-import-go = Traerlas
company-read = Lo que se leyó
company-read-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
company-leave-game = Dejar fuera: { $game }
company-read-more = Más partidas
company-doubt =
    { $count ->
        [1] ¿Qué vale?
       *[other] ¿Qué vale, en los { $count } casos así?
    }
company-no-day = sin fecha
company-fate-new = nueva
company-fate-known = ya está en el grupo
company-fate-moved = pasa a esta fecha
company-guests = Estos nombres no son miembros, así que no están en la clasificación. Toca uno para añadirlo.
company-brought-new = Partidas nuevas: { $count }.
company-brought-moved = Movidas a su fecha: { $count }.
company-brought-known = Ya estaban en el grupo: { $count }.
company-import-files = Elegir archivos
company-export = Descargar todo
company-zip = Todos los registros, en ZIP
company-settings = Renombrar o eliminar
company-name = Nombre del grupo
company-save = Guardar
company-forget = Olvidarlo en este dispositivo
company-forget-note = Solo se recupera con su enlace.
company-delete = Eliminar el grupo
company-delete-note = Sus posiciones, concursos y registros importados desaparecen para todos y para siempre.

## Contests

company-contests = Concursos
company-new-contest = Nuevo concurso
company-contest-note = Mismos dados para todos
company-contest-about = Cada miembro juega por su cuenta, cuando quiera, y recibe los mismos tiros en el mismo turno. Nadie ve partidas ajenas ni pistas antes del cierre.
company-tournament = Torneo (opcional)
company-tournament-note = Los concursos con un mismo nombre suman en una sola tabla.
company-contest-name = Su nombre, si tiene
company-change-contest = Renombrar, mover o borrar
company-delete-contest = Borrar el concurso
company-delete-contest-note =
    { $count ->
        [0] Nadie se ha apuntado.
       *[other] Sus partidas ({ $count }) salen para siempre de la clasificación del grupo y de la tabla del torneo.
    }
company-view-note = La dirección de esta página se abre en otra computadora, y allí solo muestra esta tabla.
company-open-contest = Abrir el concurso
company-older = Concursos anteriores
company-first = primer lugar: { $names }
company-entered = abierto, participantes: { $count }
company-trust = Lo que confiamos en que no harás
company-trust-note = Solo tu palabra te impide contarles los dados a otros, mirar su pantalla, consultar el tablero de análisis u otro programa, jugar o mirar con un nombre ajeno, cerrar antes de tiempo o eliminar después una partida.
company-go-on = Seguir tu partida
company-played = Ya jugaste. Los resultados se ven al cierre.
company-finished = ya jugó
company-unfinished = sin terminar
company-close = Cerrar el concurso
company-close-yes = Cerrarlo
company-close-note = Se muestran todos los resultados y ya nadie puede jugar. Las partidas sin terminar quedan como están.
company-awaited = Aún sin terminar: { $names }.
company-results = Resultados
company-nobody = Nadie jugó.
company-cut-short = sin terminar
company-rekeyed = siguió en otro dispositivo
company-fair = Los dados fueron limpios
company-fair-note = El servidor verificó que cada tiro sale de la única semilla que prometió al abrir. Para que este navegador verifique una partida, toca a su jugador.
company-table = Tabla de todos los concursos
company-table-of = Tabla de { $name }
company-no-table = La tabla se llena al cerrar los concursos.
company-under-way = Hay un concurso abierto. Con partida terminada: { $names }
company-points = Puntos
company-points-note = Un concurso da un punto por jugar, uno por cada jugador superado y medio por cada empate.
company-shared-note = Si tomas tu asiento aquí, ese dispositivo ya no podrá tirar por ti.
company-begun-elsewhere = Empezada en otro dispositivo
company-begun-elsewhere-note = Toma esta partida solo si eres { $name }. El otro dispositivo la pierde, y los resultados dirán que cambió de dispositivo.
