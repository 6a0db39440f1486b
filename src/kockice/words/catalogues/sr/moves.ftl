## The list of moves

moves-title = Потези, од најбољег
moves-keep = Задржи
moves-by-points = По бодовима
moves-by-win = По шанси за победу
moves-expected = Очекивани збир
moves-expected-note = Очекивани збир је просечан крајњи резултат, ако се до краја игра по савету тренера.
moves-wins = { $percent }% за победу
moves-all = Прикажи све потезе ({ $count })
moves-fewer = Прикажи само прве
moves-you = Ти

## At the table

moves-hint = Савет
moves-compare = Упореди све потезе
moves-hinted = { $move }. { $why }
moves-hinted-estimate = { $move } (процена). { $why }
moves-which-throw = Које је ово бацање?
moves-these-dice = Ове коцкице су бацање број
moves-throw = { $throw }. бацање
moves-what-announced = Најављено у овом потезу
moves-nothing-announced = Ништа
