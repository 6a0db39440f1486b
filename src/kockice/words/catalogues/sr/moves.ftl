## The list of moves

moves-title = Потези, од најбољег
moves-keep = Задржи
moves-by-points = По бодовима
moves-by-win = По шанси за победу
moves-expected = Очекивани збир
moves-wins = { $percent }% за победу
moves-all = Прикажи све потезе ({ $count })
moves-fewer = Прикажи само прве
moves-you = Ти

## At the table

moves-hint = Савет
moves-compare = Упореди све потезе
moves-hinted = { $move }. { $why }
moves-hinted-estimate = { $move } (процена). { $why }
moves-tutor = Сигурно?
moves-anyway = Ипак одиграј
moves-think-again = Размисли још
moves-chances = Шанса за победу
moves-chances-estimate = Шанса за победу, процена
moves-chances-short = Шансе
moves-chances-short-estimate = Шансе (процена)
moves-chances-note = Тачно израчунато, за играче који одавде не греше. Нерешено се рачуна као пола победе.
moves-chances-note-estimate = Процена, по томе шта свака табела још може да донесе играчу који не греши.
