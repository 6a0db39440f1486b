chances-title = Шанса за победу
chances-title-estimate = Шанса за победу, процена
chances-short = Шансе
chances-short-estimate = Шансе (процена)
chances-note = Тачно израчунато, за играче који до краја не греше. Нерешено се рачуна као пола победе.
chances-note-estimate = Процена, по томе шта свака табела још може да донесе играчу који не греши.
