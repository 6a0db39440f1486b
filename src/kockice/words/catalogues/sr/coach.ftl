## Levels and grades

coach-level-beginner = Почетник
coach-level-casual = Аматер
coach-level-expert = Мајстор
coach-level-perfect = Непогрешиви
coach-level-champion = Шампион
coach-grade-best = најбоље
coach-grade-good = добро
coach-grade-inaccuracy = непрецизност
coach-grade-mistake = грешка
coach-grade-blunder = груба грешка
coach-grade-for-the-win = жртва бодова за победу

## Moves

coach-move-keep = Задржи { $dice }
coach-move-keep-none = Баци поново свих пет
coach-move-write = Упиши { $points } у поље { $box }
coach-move-write-extra = Упиши { $points } у поље { $box }, уз додатних { $extra }
coach-move-cross-out = Прецртај поље { $box }

## Reasons

coach-percent = { $percent }%
coach-percent-under = мање од 1%
coach-percent-over = више од 99%
coach-prize = уписујеш { $box } за { $points }
coach-prize-about = уписујеш { $box }, у просеку { $points }
coach-prize-extra = добијаш џокер, уз додатних { $extra }
coach-aim = { $chance } случајева { $prize }
coach-reason-sure = Тако сигурно { $prize }.
coach-reason-big-general = Једно од { $odds } бацања је Велики генерал, који одмах доноси победу и не улази у остале шансе.
coach-reason-aims = У { $aim }.
coach-reason-fallback = Ако не успе, у { $aim }.
coach-reason-risk = Шанса да мораш нешто да прецрташ је { $chance }.
coach-reason-bonus = Шанса за бонус је онда { $chance }; пре овог потеза била је { $before }.
coach-reason-bonus-still = Шанса за бонус је и даље { $chance }.
coach-reason-bonus-earned = Тиме освајаш бонус од { $bonus }.
coach-reason-opens-extra = Добијаш { $points }, а сваких нових пет истих онда доноси додатних { $extra }.
coach-reason-last-box = То је последње слободно поље.
coach-reason-takes = Добијаш { $points }, а без тог поља остатак партије вреди { NUMBER($worth, minimumFractionDigits: 1, maximumFractionDigits: 1) } мање.
coach-reason-gives-up = Без тог поља остатак партије вреди { NUMBER($worth, minimumFractionDigits: 1, maximumFractionDigits: 1) } мање.
coach-reason-saves = Чуваш поље { $box }: сад би донело { $points }, али би остатак вредео { NUMBER($worth, minimumFractionDigits: 1, maximumFractionDigits: 1) } мање.
coach-reason-spares = Са { $points } у пољу { $box } шанса за бонус била би { $chance } уместо { $kept }.
coach-reason-stop = Новим бацањем у просеку губиш { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
coach-reason-for-the-win = Жртвујеш { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } бода за победу: шанса је { NUMBER($win, minimumFractionDigits: 2, maximumFractionDigits: 2) }%, а уз најбољи потез за бодове { NUMBER($usual, minimumFractionDigits: 2, maximumFractionDigits: 2) }%.
coach-note-wins = Велики генерал: ове коцкице одмах доносе победу, па нема шта да се игра.
coach-note-columns = Са више колона бројеви су процене. Свака колона се вреднује као да се игра сама, па су очекивани збирови нешто нижи од правих.
coach-note-win = Шансе за победу су процене.

## The tutor and the puzzle

coach-tutor-warns = Тим потезом у просеку губиш { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } бода. Има бољег потеза.
coach-lesson = Очигледан потез је „{ $natural }“, али њиме у просеку губиш { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } бода. Најбоље је „{ $best }“.

## In the terminal

coach-help-throw = Које је ово бацање у потезу: 1, 2 или 3.
coach-help-sheet = Твоја попуњена поља, на пример ones=3,pair=0. Додај +100 за већ освојен додатак.
coach-help-rival = Противникова попуњена поља, за шансу за победу; "" ако их још нема. Понови за више противника.
coach-help-all-five = Пре овог бацања није задржана ниједна коцкица. Битно је уз served=all-five.
coach-help-epilog = Пример: kockice advise jatzi 13356 --throw 1 --sheet ones=3,pair=12
coach-position = { $game }: { $dice }, { $throw }. бацање
coach-best = { $move }.
coach-estimated = { $move } (Процена.)
coach-solving = Решавање
coach-head-move = Потез
coach-head-expected = Очекивани збир
coach-head-loss = Губитак
coach-head-win = Победа
coach-hundredths = { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: 0) }
coach-win = { NUMBER($win, minimumFractionDigits: 2, maximumFractionDigits: 2) }%

## Refusals

coach-unknown-level = Не постоји противник „{ $typed }“. Изабери { $known }.
coach-no-such-throw = Редни број бацања може да буде { $known }, а не { $typed }.
coach-full-sheet = Сва поља ове табеле су попуњена, па нема шта да се игра. Остави бар једно слободно.
coach-at-rival = { $number }. противник: { $cause }
coach-rival-pace = Противник мора да има попуњених поља колико и ти ({ $same }) или једно више ({ $more }), а не { $filled }.
coach-too-large = Ова правила су превелика за овај сервер: за њихово решавање треба { $needs } MB, а граница је { $most } MB. Смањи број поља или користи терминал на свом рачунару.
coach-busy = Тренер сад има превише посла. Покушај поново за који тренутак.
coach-no-hints = За овим столом савети нису договорени.
coach-no-tutor = За овим столом тренер није договорен.
coach-no-puzzle = По овим правилима нема задатка за тај дан: очигледан потез скоро никад није погрешан.
coach-keep-or-box = Наведи или коцкице које задржаваш или поље у које уписујеш.
coach-not-a-day = „{ $typed }“ није датум. Датум се пише овако: 2026-03-01.
coach-reason-two-aims = У { $first }. У { $second }.
