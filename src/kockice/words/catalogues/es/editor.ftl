editor-title = Tu propia planilla
editor-our = { $game } de la casa
editor-start = Partir de
editor-open-file = Abrir archivo de reglas
editor-name = Nombre
editor-how = Toca una fila o una columna para cambiarla.
editor-dice = Dados
editor-throws = Tiros por turno
editor-counted = Dados que cuentan
editor-saving = Los tiros sin usar se guardan
editor-last-throws = Tiros en el último turno
editor-save = Guardar planilla
editor-save-new = Guardar como nueva
editor-done = Listo
editor-remove = Quitar de la planilla

## Rows

editor-add-row = Agregar fila
editor-add-above = Agregar fila arriba
editor-add-difference = Máximo, Mínimo y su diferencia
editor-add-own = Una fila propia
editor-own-row = Nuestra fila
editor-stands = Va
editor-above = encima de { $row }
editor-at-bottom = al final
editor-way = Forma { $number }
editor-figure = Requiere
editor-figure-faces = ciertas caras
editor-faces = Las caras, como 12345 13456
editor-pays = Da
editor-pays-fixed = puntos fijos
editor-pays-figure = los dados de la figura
editor-pays-lowest-dice = los dados más bajos que cuentan
editor-pays-all-dice = todos los dados que cuentan
editor-points = Puntos
editor-plus = Más
editor-tame = Puntos sin ases comodines
editor-add-way = Otra forma de puntuar
editor-remove-way = Quitar forma { $number }
editor-served = Más con tiro servido
editor-on-throw = Más en el tiro { $throw }
editor-needs = Cuenta solo si ya hay puntos en
editor-needs-nothing = cuenta siempre
editor-values = Puede dar { $values }.
editor-value-range = Puede dar de { $low } a { $high }.

## Sums and columns

editor-bonus = Bono
editor-step-at = Por una suma de
editor-add-step = Otro escalón
editor-remove-step = Quitar escalón { $number }
editor-times = Multiplicada por
editor-times-nothing = sin multiplicar
editor-extra = Por repetir cinco iguales
editor-column = Columna { $number }
editor-add-column = Agregar columna
editor-column-kind = Cómo se llena
editor-left = Izquierda
editor-right = Derecha

## A saved sheet

editor-worth = Un jugador perfecto hace { NUMBER($mean, maximumFractionDigits: 1) } en promedio.
editor-worth-estimate = El entrenador hace cerca de { NUMBER($mean, maximumFractionDigits: 0) } en promedio.
editor-play = Jugar con ella
editor-change = Cambiar planilla
editor-send = Enviar a alguien
editor-send-note = El enlace contiene toda la planilla. Quien lo abra puede jugar con ella y conservarla.
editor-download = Descargar archivo de reglas
editor-forget = Eliminar planilla
editor-forget-note = Se conservan las partidas jugadas con ella, y sus enlaces siguen sirviendo.

## Why a sheet can't be

editor-fault-wants-number = Aquí va un número de { $low } a { $high }.
editor-fault-wants-text = Ponle un nombre de hasta { $longest } caracteres.
editor-fault-same-name = La fila { $other } ya usa este nombre. Ponle otro.
editor-fault-same-face = La fila { $other } ya cuenta esta cara.
editor-fault-box-count = Una planilla tiene de 1 a { $most } filas.
editor-fault-bonus-needs-numbers = El bono necesita filas de números que sumar. Agrega una o quita el bono.
editor-fault-wants-steps = Un bono tiene hasta { $steps } escalones, cada uno por una suma de 1 a { $most }.
editor-fault-steps-rise = Cada escalón necesita una suma mayor que el anterior, y más puntos.
editor-fault-wants-figure = Escribe hasta { $most } series de caras del 1 al 6, separadas por espacios.
editor-fault-too-many-dice = Eso requiere { $dice } dados, y solo cuentan { $counted }.
editor-fault-many-needed = Solo puede haber { $most } filas de las que dependan otras.
editor-fault-needs-itself = Estas filas dependen unas de otras, así que ninguna podría puntuar.
editor-fault-only-way = Una fila que toma los dados más bajos solo puede tener una forma.
editor-fault-difference = La diferencia necesita sus dos filas, cada una con la simple suma de dados cualesquiera, y la fila que la multiplica. Corrígelas o quita la diferencia.
editor-fault-joker = El extra necesita una fila de cinco iguales. Vuelve a ponerla o quita el extra.
editor-fault-twice = Una planilla solo puede tener una columna { $kind }.
editor-fault-same-column = Cada columna necesita un nombre que no use otra.
editor-fault-other = Esto no se puede jugar. Cámbialo o quítalo de la planilla.
