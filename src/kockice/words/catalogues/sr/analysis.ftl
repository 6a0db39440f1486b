analysis-title = Анализа позиције
analysis-afresh = Почни од празне табеле
analysis-game = Игра
analysis-own-rules = { $game } (из записа)

## The dice

analysis-thrown = Бацање
analysis-tap = Додирни коцкице или их откуцај.
analysis-tap-again = Унеси нове, или додиром склони неку горе.
analysis-which-throw = Које је бацање у потезу
analysis-throw = { $throw }. бацање
analysis-all-five = Бачене су све коцкице

## The moves

analysis-needs-dice = Кад унесеш све коцкице, овде ће бити сваки потез са објашњењем.
analysis-best = Најбоље: { $move }.
analysis-copy = Копирај линк до позиције
analysis-copied = Линк је копиран
analysis-link = Линк до ове позиције

## The sheets

analysis-sheets = Табеле
analysis-sheet-note = Додирни поље да упишеш шта већ стоји у њему. Додај противника да видиш шансу за победу.
analysis-sheets-note = Додирни поље да упишеш шта већ стоји у њему. Противник има попуњених поља колико и ти, или једно више.
analysis-rival = Противник { $number }
analysis-add-rival = Додај противника
analysis-drop-rival = Уклони противника
analysis-clear = Обриши сва поља
analysis-erase = Остави поље слободно
analysis-extra = { $name }: додатак за џокере
analysis-only-here = Овај линк ради само на овом рачунару. За телефоне у кући покрени Коцкице уз --lan.
analysis-bound = Најављено или дириговано у овом потезу
analysis-unbound = Ништа
