serve-help-host = Адреса на којој сервер слуша; подразумева се 127.0.0.1.
serve-help-port = Порт; подразумева се 5656. Уз 0, било који слободан.
serve-help-db = База података, као sqlite:///ДАТОТЕКА или postgresql://КОРИСНИК@АДРЕСА/ИМЕ. Подразумева се датотека уз сачуване партије.
serve-help-workers = Колико процеса ради; подразумева се 1.
serve-help-lan = Отвори игру за кућну мрежу и прикажи адресу са QR кодом.
serve-help-open = Отвори страницу у прегледачу.
serve-epilog = За игру на телефонима у истој Wi-Fi мрежи: kockice serve --lan

serve-running = Коцкице раде на адреси { $url }
serve-for-friends = Друштво на истој мрежи отвара { $url }
serve-only-here = Доступне су само са овог рачунара. За телефоне у кући: kockice serve --lan
serve-no-network = Овај рачунар није ни на једној мрежи, па други уређаји још не могу да му приступе.
serve-rules-folder = Датотеке са правилима из фасцикле { $folder } појављују се као игре.
serve-how-to-stop = Ctrl-C зауставља сервер. Све партије остају сачуване.

serve-port-taken = Порт { $port } је заузет. Ако Коцкице већ раде, на адреси су { $url }; иначе изабери други порт помоћу --port.
serve-cannot-listen = Сервер не може да слуша на { $url }: { $cause }. Уз --host иде адреса овог рачунара.
serve-not-a-number = { $variable } мора да буде број, 0 или већи, а не „{ $typed }“.
serve-not-a-database = Уз --db иде sqlite:///ДАТОТЕКА или postgresql://КОРИСНИК@АДРЕСА/ИМЕ.
serve-needs-postgres-extra = За PostgreSQL треба драјвер: pip install "kockice[postgres]"
serve-cannot-open = База { $database } не може да се отвори: { $cause }
serve-newer-database = База { $database } је из новијег издања Коцкица и није дирана. За њу ти треба новије издање.
serve-old-sqlite = Овај Python има SQLite { $found }, а Коцкицама треба 3.35 или новији. Инсталирај новији Python или користи PostgreSQL, уз --db.
serve-other-addresses = Ако телефони то не могу да отворе, пробај друге мреже овог рачунара: { $urls }
