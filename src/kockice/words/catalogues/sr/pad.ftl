pad-title = { $name }: { $box }
pad-tap-dice = Унеси коцкице
pad-change-dice = Промени коцкице
pad-clear-dice = Ипак упиши само бодове
pad-tap-note = Додирни пет бројева. Коцкицу горе бришеш додиром.
pad-served = Бачено из руке
pad-correct = Сада: { $score }. Изабери шта треба да пише; сви ће видети исправку.
pad-move-to = У пољу
