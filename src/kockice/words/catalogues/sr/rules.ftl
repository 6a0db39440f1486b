core-and = и
core-or = или
core-in-column = { $box }, { $column }. колона
core-served = { $box } из руке

## Figures

core-figure-number = коцкице са бројем { $face }
core-figure-pair = две исте
core-figure-two-pairs = два пута по две исте
core-figure-three-of-a-kind = три исте
core-figure-four-of-a-kind = четири исте
core-figure-full-house = три исте и две исте
core-figure-five-of-a-kind = пет истих
core-figure-one-to-five = 1-2-3-4-5
core-figure-two-to-six = 2-3-4-5-6
core-figure-four-in-a-row = четири у низу
core-figure-five-in-a-row = пет у низу
core-figure-three-pairs = три пута по две исте
core-figure-castle = два пута по три исте
core-figure-tower = четири исте и две исте
core-figure-six-of-a-kind = шест истих
core-figure-one-to-six = 1-2-3-4-5-6
core-figure-faces = { $sets }
core-span = { $high } − { $low }
core-span-times = ({ $span }) × { $times }
core-numbered-kind = { $kind } { $column }
core-figure-anything = било које коцкице

## Why a score is what it is

core-why-both = { $first }; { $second }
core-why-number =
    { $count ->
        [0]
            нема { $face ->
                [1] кечева
                [2] двојки
                [3] тројки
                [4] четворки
                [5] петица
               *[6] шестица
            }
       *[other] { $count } × { $face }
    }
core-why-needs = тражи { $figure }
core-why-needs-with-aces = тражи { $figure }, а кец важи само као 1, 2 или 6
core-why-two-faces = тражи два различита броја
core-why-too-big = јача фигура не важи као ова
core-why-bigger = јача фигура важи и као ова
core-why-higher-pair = већи пар
core-why-aces =
    { $count ->
        [1] кец мења { $faces }
        [2] два кеца мењају { $faces }
        [3] три кеца мењају { $faces }
       *[other] четири кеца мењају { $faces }
    }
core-why-all-six = рачуна се свих шест коцкица
core-why-all-dice = сабира се свих пет коцкица
core-why-these-dice = сабира се само { $sum }
core-why-served = { $name }, +{ $bonus }
core-why-joker = џокер доноси пуну вредност
core-why-extra = још { $extra } за нових пет истих

## What people type

core-near-miss = { $complaint } Да није можда { $meant }?
core-at-line = Ред { $line }: { $cause }
core-in-file = { $path }: { $cause }
core-not-a-face = Коцкица показује од 1 до 6, а не „{ $typed }“. Коцкице се куцају овако: 11126.
core-unknown-game = Не постоји игра „{ $typed }“. Изабери { $known }, или наведи путању до датотеке са правилима.
core-unknown-box = У овој игри нема поља „{ $typed }“. Изабери { $known }.
core-unknown-language = Не постоји језик „{ $typed }“. Изабери { $known }.
core-which-column =
    { $columns ->
        [1] Ова игра има једну колону: напиши само { $box }.
       *[other] Наведи колону, од { $box }/1 до { $box }/{ $columns }.
    }
core-not-an-entry = „{ $typed }“ није поље са бодовима. Табела се пише овако: ones=3,full-house=0.
core-player-count = Партију игра од 1 до { $most } играча.
core-long-name = Име може да има највише { $longest } знакова.
core-empty-name = Играч мора да има име.
core-unprintable-name = У имену „{ $name }“ је контролни знак. Користи само знакове који се виде.
core-same-name = Два играча се зову „{ $name }“. Дај им различита имена.
core-no-file = Не постоји датотека { $path }.
core-is-folder = { $path } је фасцикла. Наведи путању до датотеке.
core-unreadable-file = Датотека { $path } не може да се прочита: { $cause }.
core-unknown-encoding = Кодирање не може да се препозна (види ред { $line }). Сачувај датотеку као UTF-8.
core-not-text = Ово није обичан текст. Сачувај га као текстуалну датотеку у кодирању UTF-8.

## House rules

core-at-rule = Кућно правило { $rule }: { $cause }
core-not-a-rule = „{ $typed }“ није кућно правило. Пише се КЉУЧ=ВРЕДНОСТ, на пример columns=2.
core-unknown-rule = Не постоји кућно правило „{ $typed }“. Изабери { $known }.
core-rule-not-offered = Ова игра нема кућно правило „{ $typed }“. Изабери { $known }.
core-unknown-value = не може да буде „{ $typed }“. Изабери { $known }.
core-rule-range = Кућно правило { $rule }: не може да буде „{ $typed }“. Наведи цео број од { $low } до { $high }.
core-no-fixed-value = Поље „{ $typed }“ нема једну вредност која би се мењала. Кућним правилом може само да се избаци, са off.
core-out-of-order = Без дивљих кечева поље { $box } ({ $worth }) мора да вреди више него поље { $other } ({ $than }).

## Moves

core-game-over = Партија је завршена: сва поља су попуњена.
core-won-outright = Партија је завршена: решио ју је Велики генерал, који се не уписује ни у једно поље.
core-no-throws-left = У овом потезу нема више бацања. Упиши коцкице у неко поље.
core-throw-first = Прво баци коцкице.
core-keep-first = Пре новог бацања реци које коцкице задржаваш.
core-keep-all = Кад задржиш све коцкице, нема шта да се баци. Упиши их или задржи мање.
core-keep-not-held = Не можеш да задржиш { $kept }: коцкице су { $dice }.
core-kept-dice-gone = У бацању { $dice } нема задржаних коцкица { $kept }. Наведи све коцкице, заједно са задржанима.
core-only-last-alone = Потез коме се зна само последње бацање нема других бацања.
core-box-filled = Поље { $box } је већ попуњено. Изабери слободно поље.
core-joker-forced = Ових пет истих је џокер и мора у поље { $boxes }.
core-dice-or-points = Коцкице још нису бачене. Баци их или, са правим коцкицама, наведи бодове.
core-wrong-points = { $dice } у пољу { $box } вреди { $points }, а не { $told } ({ $why }).
core-impossible-points = Ниједно бацање не даје { $points } у пољу { $box }. Ту може да стоји { $possible }.
core-points-range = Ниједно бацање не даје { $points } у пољу { $box }. Ту може да стоји од { $low } до { $high }.
core-total-and-boxes = Играч има или поља или један збир, а не обоје.
core-impossible-total = Ниједна табела ове игре нема збир { $points }. Највише је { $most }.
core-impossible-extra = Додатак овде не може да буде { $extra }. Доноси га сваких пет истих уписаних кад у њиховом пољу већ стоје бодови, и ништа друго.
core-nothing-to-undo = Нема шта да се поништи.
core-big-general-stands = Не би остало ниједно празно поље, па ни потез за Великог генерала ({ $name }). Прво поништи њега.
core-ended-early = Партија је завршена: прекинута је пре краја.
core-only-a-joker = У пољу { $box } само { $dice } даје { $points }. { $cause }
core-extra-row = Додатак не може да буде { $extra }. Расте за по { $each }, до { $most }.
core-resigned = { $name } више не игра: партија је предата.
core-not-an-order = Наведи сваког играча по једном, новим редом.
core-no-extras = У овој игри нема реда за додатак.
core-in-kind = { $box }, { $kind }
core-not-five-dice =
    { $dice ->
        [6] Баца се шест коцкица, а не { $count }. Куцају се овако: 111266.
       *[5] Баца се пет коцкица, а не { $count }. Куцају се овако: 11126.
    }
core-why-sum = { $sum }
core-why-throw = из { $throw }. бацања, +{ $bonus }
core-why-not-served = овде важи само бацање из руке
core-why-not-maximum = овде важи само { $best }
core-unknown-kind = не постоји врста колоне „{ $typed }“. Изабери { $known }.
core-kind-twice = { $kind } се помиње двапут. Табела може да има само једну колону те врсте.
core-why-locked = важи тек кад поље { $box } донесе бодове
core-locked = Поље { $box } вреди 0 док поље { $other } не донесе бодове.
core-many-columns = табела има највише { $most } колона.
core-no-boxes = У табели не би остало ниједно поље.
core-box-needs = Поље { $box } зависи од поља { $other }. Избаци оба или ниједно.
core-difference-needs = За разлику треба поље { $box }. За игру без ње избаци и { $high } и { $low }.
core-bonus-out-of-reach = Бонус тражи { $at }, а у поља са бројевима стаје највише { $most }. Спусти га правилом bonus-at, или играј са bonus=0.
core-steps-rise = Први степен бонуса мора да остане испод другог, који носи { $points } за { $at }.
core-not-a-code = Линк ове табеле није цео или је измењен. Затражи га поново.
core-which-kind = Наведи колону: { $known }.
core-needs-middle = Колоне Од средине и Ка средини траже средину табеле, а она је између максимума и минимума. Ова игра нема та поља.
core-called-needs-announced = Уз колону Диригована мора да иде и Најава, из које се диригује.
core-announce-needs-column = Кућно правило о најави тражи колону Најава.
core-difference-counts-five = Разлика тражи табелу у којој се рачуна пет коцкица.
core-counts-too-many = Шест коцкица може да се рачуна само тамо где се баца шест.
core-saving-announced = Чување бацања не иде уз колону најаве, чија је поента да се поље направи у бацањима истог потеза.
core-none-saved = У овом потезу нема више бацања, а нема ни сачуваних. Упиши коцкице у неко поље.
core-no-saving = У овој игри се бацања не чувају.
core-impossible-saved = Уз ову табелу број сачуваних бацања може бити највише { $most }, а не { $saved }.
core-needs-five-dice = Џокер и Велики генерал траже пет коцкица.
core-no-announced-column = У овој игри нема колоне за најаву.
core-no-called-column = У овој игри нема дириговане колоне.
core-next-in-column = Колона { $kind } се попуњава редом. На реду је поље { $boxes }.
core-waits-called = Поље у Диригованој се уписује само кад га је претходни играч управо уписао у Најави.
core-waits-last = Обавезна колона чека док се не попуне све остале.
core-bound-announced = Овај потез мора да се заврши у најављеном пољу: { $box }.
core-bound-called = Овај потез мора да се заврши у диригованом пољу: { $box }.
core-not-announced = У овом потезу ништа није најављено. У Најаву се уписује само поље најављено после првог бацања.
core-must-announce = Остала је само Најава. Најави поље пре новог бацања.
core-announce-late = Поље се најављује само одмах после првог бацања у потезу.
core-announce-elsewhere = Поље { $box } не може да се најави. Изабери поље из колоне Најава.
core-column = { $column }. колона
core-not-a-move = { $typed } није потез. Наведи један из game.legal_moves().

## Rule files

file-long-line = ред { $line } је предугачак: у датотеци са правилима ред има највише { $longest } знакова.
file-many-dots = ред { $line } има превише тачака: у једном реду правила може их бити највише { $most }.
file-not-toml = ред { $line } у правилима није исправан TOML или понавља кључ: „{ $typed }“. Ред изгледа овако: points = 25 или base = "jatzi".
file-at-key = кључ { $key } { $cause }
file-unknown-key = није познат. Овде кључ може да буде { $known }.
file-spell-key = пише се { $meant }.
file-missing-key = недостаје.
file-missing-choice = недостаје. Изабери { $known }.
file-belongs-under-rules = је кућно правило и пише се под насловом [rules].
file-misspelled-box = је ново поље без фигуре. Да није можда { $meant }?
file-unknown-points = не може да буде „{ $typed }“. Наведи број без наводника или изабери { $known }.
file-unknown-value = не може да буде „{ $typed }“. Изабери { $known }.
file-wants-table = мора да буде табела кључева, у витичастим заградама или под насловом [{ $heading }].
file-wants-number = мора да буде цео број од { $low } до { $high }.
file-wants-choice = мора да буде { $known }, под наводницима.
file-wants-list = мора да буде списак поља, на пример ["full-house"].
file-wants-text = мора да буде један ред текста под наводницима, од 1 до { $longest } знакова.
file-box-count = мора да има од 1 до { $most } поља.
file-box-id = не може да буде ознака поља. Ознака има до 40 малих слова a-z, цифара и цртица, почиње словом и није име кућног правила.
file-same-column = има име по ком се зове друга колона. Дај јој друго.
file-same-name = има исто име као поље { $other }. Дај му друго.
file-same-face = броји исти број као поље { $other }. Сваки број има једно поље.
file-bonus-needs-numbers = тражи поља са бројевима, а игра их нема.
file-joker-needs-both = тражи и табелу [joker] и ред joker под [rules].
file-joker-needs-box = тражи поље са фигуром five-of-a-kind, а игра га нема.
file-wants-tables = мора да буде листа са 1 до { $most } табела, као [{ "{" } figure = "pair", points = 10 { "}" }].
file-wants-figure = мора да буде име фигуре, или групе као { "{" } alike = [3, 2] { "}" }, или до { $most } низова као { "{" } faces = ["12345", "13456"] { "}" }.
file-too-large = датотека са правилима може да има највише 64 KiB.
file-too-many-dice = тражи { $dice } коцкица, а у овој табели се рачуна само { $counted }.
file-only-way = не може да буде један од више начина. Бројеви и најмањи збир траже посебно поље.
file-many-needed = наводи једно поље превише. Друга поља могу да зависе од највише { $most } поља у табели.
file-needs-itself = води назад до овог истог поља, које тада никад не би донело бодове.
file-wants-steps = мора да има 1 до { $steps } збирова од 1 до { $most }, сваки са својим бодовима, као { "{" } 60 = 30, 70 = 50 { "}" }.
file-steps-rise = мора да даје више бодова за сваки већи збир.
file-plus-needs-sum = додаје се на збир коцкица, а ово поље носи сталан број бодова.
file-difference-needs-boxes = тражи два поља са обичним збиром било којих коцкица и, ако се множи, једно поље са бројем.

## Records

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
record-extra-in-doubt = Ови бодови показују нових пет истих. Али запис овим редом није исправна партија, а као преписан листић остао би без додатка. { $disorder } Исправи то, или наведи цео додатак у реду као „{ $name }: extra { $extra }“, или додај ознаку [Order "any"] да се рачунају само уписани додаци.
