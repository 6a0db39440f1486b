## Inviting and seating

menu-call-friends = Позови друштво
menu-invite = Позови друге
menu-invite-to-seat = Пријатељ скенира код или отвори линк, упише име и седа за сто.
menu-invite-to-watch = Свако ко има овај линк може да прати партију, али не и да игра.
menu-carry = Пренеси моје место на други уређај
menu-carry-note = Отвори ово на свом другом уређају. Не дели са другима: ко има овај линк, може да игра уместо тебе.
menu-qr = Линк као QR код
menu-link = Линк
menu-copy = Копирај
menu-copied = Копирано
menu-share = Пошаљи
menu-loopback = Овај линк засад ради само на овом рачунару. Да би ушли и телефони са кућне мреже, покрени Коцкице поново овако:
menu-waiting =
    { $count ->
        [one] Чека се још { $count } играч
        [few] Чекају се још { $count } играча
       *[other] Чека се још { $count } играча
    }
menu-seat-waits = Чека те место за столом
menu-your-name = Твоје име
menu-sit = Седи за сто
menu-keep-open = Чекамо
menu-in-person = Игра лично
menu-who-plays = Ко игра на { $number }. месту ({ $name })
menu-hand-over = Препусти место рачунару
menu-hand-over-note = Ако неко мора да оде, рачунар може да настави на том месту. Место можеш да вратиш кад год хоћеш.

## What was agreed

menu-agreed = Договорено за овим столом
menu-real-dice = Праве коцкице
menu-hints-on = Савети за све
menu-hints-off = Без савета
menu-tutor-on = Тренер упозорава на губитак већи од { $points }
menu-corrections = Исправке

## The end

menu-big-general = Велики генерал!
menu-rematch = Реванш
menu-to-rematch = Пређи на реванш
menu-review = Преглед: до коцкица или до игре?
menu-record = Преузми запис партије

## Fair dice

menu-fair = Да ли су коцкице поштене?
menu-check-dice = Провери коцкице
menu-fair-promise = Пре првог бацања сервер је изабрао тајни број и објавио његов отисак. Прегледач сваког играча додаје и свој насумичан број, па сервер није могао унапред да намести коцкице. На крају се тајни број открива, а ова страна поново израчуна свако бацање.
menu-commitment = Отисак тајног броја (SHA-256)
menu-seed = Тајни број
menu-fair-yes = Коцкице су поштене
menu-fair-no = Провера није прошла
menu-fair-seed-yes = Тајни број је онај који је обећан пре првог бацања.
menu-fair-seed-no = Тајни број није онај који је обећан.
menu-fair-salts-yes = Урачунат је и насумичан број овог прегледача.
menu-fair-salts-no = Насумичан број овог прегледача није урачунат.
menu-fair-untouched-yes = Ништа није умешано накнадно.
menu-fair-untouched-no = Умешан је број који није дао ниједан играч.
menu-fair-throws-yes = Свако бацање следи из тајног броја (проверено: { $count }).
menu-fair-throws-no = Нека бацања не следе из тајног броја.
menu-fair-elsewhere = Израчунато на овом уређају. За проверу без ове стране преузми запис и покрени:
