odds-title = Шансе за сваки збир
odds-heading = { $game }: коначни збир уз савршену игру
odds-mean = Просек је { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }, а стандардна девијација { NUMBER($sd, minimumFractionDigits: 2, maximumFractionDigits: 2) }.
odds-range = Медијана је { $median }, а бар осам од десет партија заврши се између { $low } и { $high }.
odds-bonus = Бонус се осваја у { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% партија.
odds-bonuses = Бонус у просеку осваја { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% колона.
odds-exact = Ове бројке су тачне.
odds-simulated = Ове бројке нису тачне, него симулиране. Број партија које је рачунар одиграо: { $games }.
odds-working = Рачунање шанси
odds-chance = Шанса
odds-help-sheet = Већ попуњена поља, на пример ones=3,pair=0. Ако се не наведу, табела је празна.
odds-help-epilog = Пример: kockice odds jatzi --sheet ones=3,pair=12
odds-at-least = { $total } или више: { $chance }
odds-tap = Додирни стуб да видиш шансу за бар толики збир.
odds-slider = Жељени збир
odds-of-your-sheet = Од твоје табеле на почетку потеза, уз савршену игру на бодове.
odds-usual = Бар осам од десет партија заврши се са { $total }.
