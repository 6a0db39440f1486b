study-title = Преглед
study-question = До коцкица или до тебе?
study-working = Преглед је у току…

## A record to review

study-paste = Убаци запис партије и види шта је била срећа, а шта умеће.
study-record = Запис
study-go = Прегледај партију
study-file = Отвори датотеку
study-own-games = Партије са овог уређаја не мораш да убацујеш:
study-my-games = Моје партије

## The totals

study-won = победа
study-right = Добре одлуке: { $right } од { $count }
study-estimated = Подела је процена.
study-everybody = Прикажи све играче ({ $count })
study-fewer = Прикажи само прве
study-means-par = колико у просеку осваја играч који не греши.
study-means-luck = колико су коцкице на то додале или од тога одузеле.
study-means-skill = колико су коштале одлуке; 0 је савршена игра.
study-means-unjudged = учинак потеза чија се бацања не знају, или одлука које је уместо играча донео рачунар.
study-means-unplayed = колико би донели преостали кругови.

## The graph

study-course = Ток партије
study-graph-shows = Графикон приказује
study-expected = Очекивани збир
study-wins = Шанса за победу
study-expected-note = Колико је ко могао да очекује на крају, из круга у круг.
study-wins-note = Како су се шансе мењале из круга у круг.
study-rings = Црвени кружићи су највеће грешке.
study-graph-estimate = Ово су, бар делом, процене.
study-graph = { $what }, потез по потез. На крају: { $ends }.
study-follow = Додирни име да пратиш само тог играча.

## A turn

study-turn = Потез
study-whose = { $round }. круг: { $name }
study-before = Претходни потез
study-after = Следећи потез
study-next-mistake = Следећа грешка
study-throw = { $throw }. бацање
study-last-throw = последње бацање
study-why = Зашто?
study-analyse = Сви потези за { $throw }. бацање, са разлозима
study-played = Одиграно
study-best = Најбоље
study-for-points = За бодове
study-to-win = За победу
study-only-points = За овај потез знају се само бодови, па се не оцењује.
study-only-last = Зна се само последње бацање, па се оцењује само избор поља.
study-undecided = Потез још није одигран.
study-big-general = Велики генерал: одмах доноси победу.

## Trying again

study-again = Покушај поново
study-progress = Одлука { $nth } од { $count }
study-in-the-game = У партији
study-next = Следећа одлука
study-score = Овог пута решено: { $right } од { $count }.
study-to-review = Назад на преглед
study-won-with-stand-in = победа, делом играо рачунар
study-stand-in = Овај потез је одиграо рачунар, па се не оцењује.
study-mattered = Одлуке које су највише коштале
study-by-column = Изгубљено по колонама
study-round = { $round }. круг
