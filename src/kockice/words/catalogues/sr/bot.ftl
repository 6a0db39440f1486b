bot-how-to-name = „{ $typed }“ не именује функцију. Свог бота наведи као FILE.py:FUNCTION.
bot-no-file = Не постоји датотека { $path }. Свог бота наведи као FILE.py:FUNCTION.
bot-no-function = У датотеци { $path } нема функције „{ $name }“. Постоје: { $known }.
bot-unloaded =
    Бот не може да се учита. { $cause }
    Место: { $line }
bot-raised =
    Бот „{ $bot }“ је изазвао грешку { $cause }
    Место: { $line }
    { $position }
bot-illegal =
    Бот „{ $bot }“ је одиграо недозвољен потез. { $cause }
    Место: { $line }
    { $position }
bot-returned = Вратио је { $move }. { $why }
bot-line = { $path }, ред { $line }: { $code }
bot-position = { $round }. круг, { $throw }. бацање, коцкице { $dice }, { $sheet }
bot-sheet = уз --sheet { $entries }
bot-blank-sheet = празна табела.
bot-bound = Потез мора да се заврши у пољу { $box }. { $position }
bot-not-named = У овој партији игра твој бот, а запис никад не покреће код. Поново наведи њене рачунаре: { $bots }

## The report

bot-loss = { $bot } по партији губи { $loss } бода у односу на савршену игру, чији је просек { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Без утицаја среће, његов просек је { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-loss-learned = { $bot } по партији губи, по процени, { $loss } бода у односу на наученог играча, чији је просек { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Без утицаја среће, његов просек је око { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
bot-head-kind = Врста одлуке
bot-head-loss = Губитак по партији
bot-head-count = Пута по партији
bot-worst = Најгора одлука најскупље врсте коштала је { NUMBER($loss, minimumFractionDigits: 2, maximumFractionDigits: 2) }. { $position }
