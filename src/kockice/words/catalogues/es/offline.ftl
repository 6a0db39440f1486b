offline-no-server = No hay conexión con el servidor. Mientras tanto puedes jugar aquí, solo en este dispositivo.
offline-share = Enviar registro
offline-copy = Copiar registro
offline-delete-note = La partida desaparece de este dispositivo para siempre. Si está en un registro o en un grupo, ahí se conserva.
offline-gone = eliminada
offline-device = En este dispositivo
offline-installing = Guardando Kockice en este dispositivo…
offline-installed = Kockice quedó guardado en este dispositivo. Elige “Agregar a la pantalla de inicio” en el menú del navegador y ábrelo una vez desde ahí: así funcionará también en modo avión.
offline-insecure = Esta dirección no es HTTPS, así que el navegador no abrirá Kockice sin conexión. De todos modos, las partidas se conservan en este dispositivo.
offline-not-installed = No se pudo guardar Kockice, así que solo abre con conexión. Revisa la señal, sal de la navegación privada o libera espacio, y recarga.
offline-not-lasting = El navegador no prometió conservar tus partidas: puede borrarlas si falta espacio o tras una larga ausencia. Guárdalas en un archivo de vez en cuando.
offline-save = Guardar todo en un archivo
offline-bring-in = Importar un archivo
offline-brought-in =
    { $count ->
        [0] Este dispositivo ya tenía todas esas partidas.
        [one] Se importó una partida.
       *[other] Se importaron { $count } partidas.
    }
offline-to-server = Jugar con amigos en el servidor
offline-not-a-file = Ese archivo no viene de “Guardar todo en un archivo”, o está incompleto. No se cambió nada.
offline-newer-file = Ese archivo es de un Kockice más nuevo. Abre este con conexión, ciérralo y reintenta.

## What keeps it from working

offline-full = El almacenamiento de este dispositivo está lleno, así que eso no se guardó. Libera espacio o elimina una partida vieja, y reintenta.
offline-refused = El navegador no deja guardar partidas aquí, así que no se puede anotar nada. Permite los datos de este sitio o sal de la navegación privada.
offline-unsupported = Este navegador no puede ejecutar Kockice sin servidor. Actualízalo, o usa un Chrome, Firefox o Safari reciente.
offline-forgetful = El almacenamiento de este navegador está lleno o desactivado, así que olvidará tus preferencias al cerrar la app. Guarda todo en un archivo, desde el inicio.
offline-broken = Una parte de Kockice llegó incompleta. Revisa la conexión y reintenta.
offline-failed = El dispositivo no pudo terminar, quizá por falta de memoria. Tus partidas están a salvo. Cierra otras apps y reintenta.
offline-stalled = Kockice no arrancó. Revisa la conexión y recarga. Si no funciona, actualiza el navegador.
