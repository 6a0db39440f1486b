terminal-score-throw = Које је ово бацање у потезу; 3 ако се не наведе. Прво је из руке.
terminal-score-epilog = Са - уместо коцкица, бацања се читају са стандардног улаза, и за свако се исписује по ред.
terminal-score-wins = Велики генерал: пет истих из руке одмах доноси победу.

## Sheets and results

terminal-subtotal = Међузбир
terminal-bonus = Бонус { $at }+
terminal-extra = Додатак
terminal-column = Колона
terminal-total = Укупно
terminal-points =
    { $points ->
        [one] { $points } бодом
        [few] { $points } бода
       *[other] { $points } бодова
    }
terminal-winner = { $name } побеђује са { terminal-points }.
terminal-tie = { $names } деле победу са по { terminal-points }.
terminal-alone = { $name } завршава са { terminal-points }.
terminal-big-general = Велики генерал! { $name } одмах побеђује: { $dice } из руке.
terminal-unfinished = Партија није завршена: { $round }. круг од { $rounds }, на потезу је { $name }.

## kockice rules

terminal-rules-more = Правила и кућна правила једне игре: kockice rules general
terminal-rules-need-game = Уз кућно правило наведи и игру, на пример: kockice rules jatzi --rule columns=2
terminal-rules-agreed = Договорено за овим столом
terminal-house = Кућна правила
terminal-house-how = Важе она означена са *. Друго тражиш са --rule ПРАВИЛО=ВРЕДНОСТ.
terminal-house-amounts = Бројеви који могу да се промене:

## kockice sheet

terminal-sheet-output = PDF датотека у коју се уписује.
terminal-sheet-player = Име које се штампа на табели. Може више пута.
terminal-sheet-not-pdf = { $path } већ постоји и није PDF, па остаје како јесте. Изабери друго име.
terminal-sheet-blank = Фонт табеле нема ове знакове, па је остављено место да се допишу руком: { $letters }
terminal-sheet-written = Табеле су спремне за штампу: { $path }
terminal-resigned = { $name } предаје партију.
terminal-ended = Партија је прекинута пре краја.
terminal-numbers = Бројеви
terminal-difference = Разлика
terminal-figures = Фигуре
terminal-house-kinds = Врсте колона, за списак као што је columns=down,free,up:
terminal-pad-files = Датотеке с правилима које се нуде уз уграђене игре.
terminal-pad-output = Фасцикла у коју се пише: нова, или она с ранијом табелом.
terminal-pad-not-empty = У { $path } већ има других датотека. Наведи нову или празну фасциклу.
terminal-pad-written = Табела је у { $path }. Постави ту фасциклу на било који HTTPS сајт и отвори његову адресу на телефону.
