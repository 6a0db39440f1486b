serve-help-host = The address to listen on; 127.0.0.1 unless given.
serve-help-port = The port; 5656 unless given. With 0, any free one.
serve-help-db = The database, as sqlite:///FILE or postgresql://USER@HOST/NAME. Unless given, a file among the saved games.
serve-help-workers = How many processes serve; 1 unless given.
serve-help-lan = Open to the home network, and show the address with a QR code.
serve-help-open = Open the page in the browser.
serve-epilog = To play with phones on the same Wi-Fi: kockice serve --lan

serve-running = Kockice is running at { $url }
serve-for-friends = Friends on the same network open { $url }
serve-only-here = Only this computer can reach it. For phones at home: kockice serve --lan
serve-no-network = This computer is on no network, so other devices can't reach it yet.
serve-rules-folder = Rule files put in { $folder } appear as games.
serve-how-to-stop = Ctrl-C stops it. Every game is saved.

serve-port-taken = Port { $port } is taken. If Kockice is running already, it is at { $url }; else choose another port with --port.
serve-cannot-listen = Can't listen at { $url }: { $cause }. --host takes an address of this computer.
serve-not-a-number = { $variable } must be a number, 0 or more, and not “{ $typed }”.
serve-not-a-database = --db takes sqlite:///FILE or postgresql://USER@HOST/NAME.
serve-needs-postgres-extra = PostgreSQL needs its driver: pip install "kockice[postgres]"
serve-cannot-open = Can't open the database { $database }: { $cause }
serve-newer-database = The database { $database } is from a newer release of Kockice, and was left untouched. Upgrade Kockice to use it.
serve-old-sqlite = This Python has SQLite { $found }, and Kockice needs 3.35 or newer. Install a newer Python, or use PostgreSQL with --db.
serve-other-addresses = If phones can't open that, try this computer's other networks: { $urls }
