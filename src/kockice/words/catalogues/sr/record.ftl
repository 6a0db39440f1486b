record-too-large = Запис може да има највише 1 MiB.
record-too-many-rules = Запис може да има највише { $most } кућних правила.
record-no-game = Ово није запис партије: недостаје ознака као што је [Game "general"].
record-two-games = Овде почиње друга партија. У запис стаје само једна.
record-no-players = У запису нема играча. За сваког додај ознаку као што је [Player "Ana"].
record-not-a-tag = „{ $typed }“ није ознака. Ознака изгледа овако: [Player "Ana"] или [Rule "columns=2"].
record-no-name = „{ $typed }“ није ничији потез. Потез почиње именом играча ({ $known }) и двотачком.
record-not-a-turn = „{ $typed }“ није потез. Потез изгледа овако: 13356 (33) 23336 тројке 9.
record-keep-missing = Између два бацања наведи задржане коцкице у загради: (33), или () ако нема ниједне.
record-out-of-order = На потезу је { $due }, а не { $name }.
record-turn-unfinished = Претходни потез ({ $name }) није уписан ни у једно поље. Само последњи потез сме да остане недовршен.
record-like-a-rule = Ознака { $typed } личи на кућно правило, али правило са тим именом не постоји.
record-in-tag = Ознака { $tag } чита се као кућно правило. { $cause }
record-unknown-order = Ознака Order може да буде само "any", а не „{ $typed }“. Изостави је ако играчи играју редом.
record-not-an-extra = „{ $typed }“ није ред са додатком. Пише се extra 100, или extra/2 100 за једну колону.
record-extra-twice = Додатак ({ $name }) наведен је два пута. Упиши га целог у једном реду.
record-too-many-lines = Запис може да има највише { $most } ознака и потеза, и { $above } редова изнад ознака.
record-two-names = Сваки играч има своју ознаку: [Player "Ana"] [Player "Bojan"].
