## The kinds

slip-figure = Кварење готове фигуре
slip-keep = Задржавање погрешних коцкица
slip-stopping = Прерано уписивање
slip-chance = Прерано трошење Збира или Чојса
slip-bonus = Одустајање од бонуса
slip-crossing-out = Прецртавање погрешног поља
slip-box = Упис у погрешно поље
slip-column = Упис у погрешну колону
slip-announcing = Лоша процена најаве

## Practice

slip-lesson = Потез „{ $natural }“ мами, али њиме у просеку губиш { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } бода. Најбоље је „{ $best }“.
slip-no-puzzle = По овим правилима нема задатка врсте „{ $kind }“.
slip-unknown = Не постоји врста грешке „{ $typed }“. Изабери { $known }.
slip-by-kind = Изгубљено по врсти грешке
slip-costliest = Шта највише кошта
slip-costliest-note = Колико бодова по партији у просеку односи врста грешке која тог играча највише кошта.
slip-practise = Вежбај
slip-practice = Вежба
slip-next = Следећи задатак
slip-score = До сада тачно: { $right } од { $count }.
