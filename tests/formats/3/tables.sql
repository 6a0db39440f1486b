BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE changes (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	made DOUBLE NOT NULL, 
	change TEXT NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "changes" VALUES('X8_7djK4cMD2oz18LEmq',0,1798790878.0,'{"game":"jahta","definition":"name = { en = ''Jahta'', sr = ''Jahta'', es = ''Jahta'' }\nabout = { en = ''Yacht, from Central America: one sheet for everybody, and no bonus.'', sr = ''Iz Srednje Amerike: jedna tabela za sve, bez bonusa.'', es = ''El Yacht de Centroamérica: una planilla para todos, y sin bono.'' }\nnote = { en = ''Tradition leaves the values of the Yacht and of the two straights open, so 50, 30 and 30 are our choice. House rules can change them.'', sr = ''Stara pravila ne određuju koliko vrede jahta i dve kente, pa su 50, 30 i 30 naš izbor. Menjaju se kućnim pravilima.'', es = ''La tradición no fija cuánto valen el Yacht y las dos escaleras, así que 50, 30 y 30 son decisión nuestra. Las reglas de la casa pueden cambiarlos.'' }\nsheet = ''shared''\nrules = { lesser = ''kinds'' }\nboxes.five-of-a-kind = { name = { en = ''Yacht'', sr = ''Jahta'', es = ''Yacht'' }, points = 50 }\nboxes.large-straight = { figure = ''two-to-six'', points = 30 }\nboxes.small-straight = { figure = ''one-to-five'', points = 30 }\nboxes.four-of-a-kind = { name = { en = ''Four of a kind'', sr = ''Četiri iste'', es = ''Póker'' }, points = ''all-dice'' }\nboxes.full-house = { points = ''all-dice'' }\nboxes.chance = { name = { en = ''Choice'', sr = ''Čojs'', es = ''Azar'' }, figure = ''anything'', points = ''all-dice'' }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}","house_rules":[],"seats":[{"name":"Anica","holder":"d4dd995efe876db8f0f26f1527c7990dc4f71e733cec3194be74efd9e387f886","rekeyed":false},{"name":"Ana","holder":"d4dd995efe876db8f0f26f1527c7990dc4f71e733cec3194be74efd9e387f886","rekeyed":false}],"creator":"d4dd995efe876db8f0f26f1527c7990dc4f71e733cec3194be74efd9e387f886","seed":"c091710882a59579da8807eb6d44fd49866ab5d5ae520a171d89e3a760085fee","created":1798790878,"real_dice":false,"hints":false,"patience":120,"pace":"usual","kind":"begin"}');
INSERT INTO "changes" VALUES('X8_7djK4cMD2oz18LEmq',1,1.798790878518219471e+09,'{"pace":"quick","kind":"pace"}');
INSERT INTO "changes" VALUES('X8_7djK4cMD2oz18LEmq',2,1.79879087852949357028e+09,'{"holder":"6fa0c4342df56cb47eef78239f10b5d1e5236df101b99ff6719ee94109a0a0ac","kind":"adopt"}');
INSERT INTO "changes" VALUES('PJCR-ThYhwoPH50XeL_c',0,1798790878.0,'{"game":"jahta","definition":"name = { en = ''Jahta'', sr = ''Jahta'', es = ''Jahta'' }\nabout = { en = ''Yacht, from Central America: one sheet for everybody, and no bonus.'', sr = ''Iz Srednje Amerike: jedna tabela za sve, bez bonusa.'', es = ''El Yacht de Centroamérica: una planilla para todos, y sin bono.'' }\nnote = { en = ''Tradition leaves the values of the Yacht and of the two straights open, so 50, 30 and 30 are our choice. House rules can change them.'', sr = ''Stara pravila ne određuju koliko vrede jahta i dve kente, pa su 50, 30 i 30 naš izbor. Menjaju se kućnim pravilima.'', es = ''La tradición no fija cuánto valen el Yacht y las dos escaleras, así que 50, 30 y 30 son decisión nuestra. Las reglas de la casa pueden cambiarlos.'' }\nsheet = ''shared''\nrules = { lesser = ''kinds'' }\nboxes.five-of-a-kind = { name = { en = ''Yacht'', sr = ''Jahta'', es = ''Yacht'' }, points = 50 }\nboxes.large-straight = { figure = ''two-to-six'', points = 30 }\nboxes.small-straight = { figure = ''one-to-five'', points = 30 }\nboxes.four-of-a-kind = { name = { en = ''Four of a kind'', sr = ''Četiri iste'', es = ''Póker'' }, points = ''all-dice'' }\nboxes.full-house = { points = ''all-dice'' }\nboxes.chance = { name = { en = ''Choice'', sr = ''Čojs'', es = ''Azar'' }, figure = ''anything'', points = ''all-dice'' }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}","house_rules":[],"seats":[{"name":"Bojan","holder":"e7ab0d3cc011f9e9dc0eef5acef0957c173f3c5535e32cb95066fa729221fbbc","rekeyed":false}],"creator":"e7ab0d3cc011f9e9dc0eef5acef0957c173f3c5535e32cb95066fa729221fbbc","seed":"aec2adc697cd198e2586af227403a47092595a4bbd143824b4cc68322c7da1b3","created":1798790878,"real_dice":false,"hints":false,"patience":120,"sealed":true,"pace":"usual","kind":"begin"}');
INSERT INTO "changes" VALUES('PJCR-ThYhwoPH50XeL_c',1,1.79879087859108519552e+09,'{"kind":"end"}');
INSERT INTO "changes" VALUES('PJCR-ThYhwoPH50XeL_c',2,1.79879087859261751177e+09,'{"kind":"unseal"}');
INSERT INTO "changes" VALUES('TYrThjY9nnk0TpbOlfpH',0,1798718622.0,'{"game":"jamb","definition":"name = { en = ''Jamb'', sr = ''Jamb'' }\nabout = { en = ''The long game: six dice, and columns that go down, up, or only where you announce.'', sr = ''Velika igra: šest kockica i kolone koje se pune nadole, nagore ili uz najavu.'' }\nnote = { en = ''Every house plays Jamb in its own way, so all the values here are our choice, taken from the usual Serbian sheet. House rules change the dice, the columns and what the figures add.'', sr = ''Jamb svaka kuća igra na svoj način, pa su sve vrednosti ovde naš izbor, prema uobičajenom listiću. Kućnim pravilima se menjaju kockice, kolone i dodaci na figure.'' }\nrules = { dice = [6, 5], last-throws = [5, 3], lesser = [''kinds'', ''all''], served = ''all-dice'', columns = [''down'', ''free'', ''up'', ''announced''] }\nbonus = { at = 60, points = 30 }\ndifference = { of = ''max'', minus = ''min'', times = ''ones'' }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}\nboxes.max = { figure = ''anything'', points = ''all-dice'' }\nboxes.min = { figure = ''anything'', points = ''lowest-dice'' }\nboxes.three-of-a-kind = { points = ''figure'', plus = 20 }\nboxes.straight = { figure = ''five-in-a-row'', points = 46, on-throw = { 2 = 10 }, served = 20, served-name = { en = ''Served straight'', sr = ''Ručna kenta'' } }\nboxes.full-house = { points = ''figure'', plus = 30 }\nboxes.four-of-a-kind = { points = ''figure'', plus = 40 }\nboxes.five-of-a-kind = { name = { en = ''Jamb'', sr = ''Jamb'' }, points = ''figure'', plus = 50 }","house_rules":[],"seats":[{"name":"Ana","holder":"823a815fb6fa0dbad0d430efecb3ac60695741905eab130919fe45c826bdb2ff","rekeyed":false}],"creator":"823a815fb6fa0dbad0d430efecb3ac60695741905eab130919fe45c826bdb2ff","seed":"5bd3364fe603392335935ab21cb25dcc5612dc5cf29ee26f3f2e57ca2bcb2eec","created":1798718622,"real_dice":true,"hints":true,"patience":120,"kind":"begin"}');
INSERT INTO "changes" VALUES('TYrThjY9nnk0TpbOlfpH',1,1.79871862269419074053e+09,'{"box":"straight/free","laid":{"dice":[1,2,3,4,5,5],"served":true,"any_throw":true,"kind":"dice"},"kind":"write"}');
CREATE TABLE circle_games (
	circle_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	version INTEGER, 
	own BOOLEAN NOT NULL, 
	contest TEXT, 
	played DOUBLE, 
	rule_set TEXT, 
	digest TEXT, 
	judged BOOLEAN, 
	record TEXT, 
	result TEXT, link TEXT, totals TEXT, status TEXT DEFAULT 'unread' NOT NULL, 
	PRIMARY KEY (circle_id, id)
);
INSERT INTO "circle_games" VALUES('oX_GnwooWmCM2VjX9u68','e67ab6026fb5f5d80cecc69c926decb9',NULL,0,NULL,1772362800.0,'["yatzy", {}, ""]',NULL,1,'[Game "yatzy"]
[Player "Ana"]
[Player "Bojan"]
[Date "2026-03-01"]

Ana: total 241
Bojan: total 198
','{"game": "yatzy", "rules": {}, "dice": "real", "finished": true, "ended": false, "cut_short": false, "undecided": false, "round": 15, "rounds": 15, "turn": 0, "imported": true, "sealed": false, "estimated": false, "rematch": null, "day": "2026-03-01T00:00:00+01:00"}',NULL,'[198, 241]','counted');
INSERT INTO "circle_games" VALUES('oX_GnwooWmCM2VjX9u68','7c28c433da82f66511e4c8eab8eb00ab',NULL,0,NULL,1.79879087848868274689e+09,'["yatzy", {}, ""]','d2c32ea20099bd06a12f90b2e6d75bef',1,'[Game "yatzy"]
[Player "Ana"]
[Player "Bojan"]
[Order "any"]

Ana: ones 3
Ana: twos 6
Ana: threes 9
Ana: fours 12
Ana: fives 15
Ana: sixes 18
Ana: pair 10
Ana: two-pairs 18
Ana: three-of-a-kind 15
Ana: four-of-a-kind 20
Ana: small-straight 15
Ana: large-straight 0
Ana: full-house 22
Ana: five-of-a-kind 0
Ana: chance 21
Bojan: ones 2
Bojan: twos 4
Bojan: threes 9
Bojan: fours 8
Bojan: fives 15
Bojan: sixes 18
Bojan: pair 8
Bojan: two-pairs 16
Bojan: three-of-a-kind 12
Bojan: four-of-a-kind 0
Bojan: small-straight 0
Bojan: large-straight 20
Bojan: full-house 19
Bojan: five-of-a-kind 50
Bojan: chance 23
','{"game": "yatzy", "rules": {}, "dice": "real", "finished": true, "ended": false, "cut_short": false, "undecided": false, "round": 15, "rounds": 15, "turn": 0, "imported": true, "sealed": false, "estimated": false, "rematch": null, "day": null}',NULL,'[204, 234]','counted');
INSERT INTO "circle_games" VALUES('oX_GnwooWmCM2VjX9u68','X8_7djK4cMD2oz18LEmq',2,1,NULL,1.79879087852949357028e+09,'["jahta", {}, ""]','d3e7d44cbfaf3a65c0b7232479170bd6',NULL,NULL,'{"game": "jahta", "rules": {}, "dice": "virtual", "finished": false, "ended": false, "cut_short": true, "undecided": false, "round": 1, "rounds": 12, "turn": 0, "imported": false, "sealed": false, "estimated": false, "rematch": null, "day": null}','12c47778ed6d429de1a2c37e7182c5b756eae0bda50c9bf8ec3e2d17efcc82cb','[0, 0]','running');
INSERT INTO "circle_games" VALUES('oX_GnwooWmCM2VjX9u68','PJCR-ThYhwoPH50XeL_c',2,1,'L1pXVI621Vf45sjzSNWf',1.79879087859108519552e+09,'["jahta", {}, ""]','ae9bff6b495276c2adce984c12a3e723',1,'[Game "jahta"]
[Player "Bojan"]
[Ended "early"]
[Commitment "b45ced55f15e4454381ae798f9a7ed7707f91ab75c92b400242facf1a9054574"]
[Seed "aec2adc697cd198e2586af227403a47092595a4bbd143824b4cc68322c7da1b3"]
','{"game": "jahta", "rules": {}, "dice": "virtual", "finished": true, "ended": true, "cut_short": true, "undecided": true, "round": 1, "rounds": 12, "turn": 0, "imported": false, "sealed": false, "estimated": false, "rematch": null, "day": null}','12c47778ed6d429de1a2c37e7182c5b756eae0bda50c9bf8ec3e2d17efcc82cb','[0]','counted');
CREATE TABLE circle_seats (
	circle_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	level TEXT, 
	member INTEGER, 
	five_alike INTEGER, 
	bonuses INTEGER, 
	total INTEGER NOT NULL, 
	rank INTEGER NOT NULL, 
	win DOUBLE NOT NULL, 
	luck DOUBLE, 
	skill DOUBLE, 
	resigned BOOLEAN NOT NULL, 
	stood_in BOOLEAN NOT NULL, 
	rekeyed BOOLEAN NOT NULL, 
	whole BOOLEAN NOT NULL, 
	duels BOOLEAN NOT NULL, 
	PRIMARY KEY (circle_id, game_id, seat)
);
INSERT INTO "circle_seats" VALUES('oX_GnwooWmCM2VjX9u68','e67ab6026fb5f5d80cecc69c926decb9',0,'Ana',NULL,1,NULL,NULL,241,1,1.0,NULL,NULL,0,0,0,1,1);
INSERT INTO "circle_seats" VALUES('oX_GnwooWmCM2VjX9u68','e67ab6026fb5f5d80cecc69c926decb9',1,'Bojan',NULL,2,NULL,NULL,198,2,0.0,NULL,NULL,0,0,0,1,1);
INSERT INTO "circle_seats" VALUES('oX_GnwooWmCM2VjX9u68','7c28c433da82f66511e4c8eab8eb00ab',0,'Ana',NULL,1,0,1,234,1,1.0,NULL,NULL,0,0,0,1,1);
INSERT INTO "circle_seats" VALUES('oX_GnwooWmCM2VjX9u68','7c28c433da82f66511e4c8eab8eb00ab',1,'Bojan',NULL,2,1,0,204,2,0.0,NULL,NULL,0,0,0,1,1);
INSERT INTO "circle_seats" VALUES('oX_GnwooWmCM2VjX9u68','X8_7djK4cMD2oz18LEmq',0,'Anica',NULL,1,0,NULL,0,1,0.0,NULL,NULL,0,0,1,0,1);
INSERT INTO "circle_seats" VALUES('oX_GnwooWmCM2VjX9u68','X8_7djK4cMD2oz18LEmq',1,'Ana',NULL,NULL,0,NULL,0,1,0.0,NULL,NULL,0,0,1,0,1);
INSERT INTO "circle_seats" VALUES('oX_GnwooWmCM2VjX9u68','PJCR-ThYhwoPH50XeL_c',0,'Bojan',NULL,2,0,NULL,0,1,0.0,NULL,NULL,0,0,0,0,0);
CREATE TABLE circles (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "circles" VALUES('oX_GnwooWmCM2VjX9u68',10,'{"id":"oX_GnwooWmCM2VjX9u68","name":"Porodica","holder":"12c47778ed6d429de1a2c37e7182c5b756eae0bda50c9bf8ec3e2d17efcc82cb","members":[{"id":1,"name":"Anica","former":["Ana"],"retired":false},{"id":2,"name":"Bojan","former":[],"retired":false}],"last_id":2}');
CREATE TABLE contests (
	circle_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (circle_id, id)
);
INSERT INTO "contests" VALUES('oX_GnwooWmCM2VjX9u68','L1pXVI621Vf45sjzSNWf',1,'{"id":"L1pXVI621Vf45sjzSNWf","game":"jahta","definition":"name = { en = ''Jahta'', sr = ''Jahta'', es = ''Jahta'' }\nabout = { en = ''Yacht, from Central America: one sheet for everybody, and no bonus.'', sr = ''Iz Srednje Amerike: jedna tabela za sve, bez bonusa.'', es = ''El Yacht de Centroamérica: una planilla para todos, y sin bono.'' }\nnote = { en = ''Tradition leaves the values of the Yacht and of the two straights open, so 50, 30 and 30 are our choice. House rules can change them.'', sr = ''Stara pravila ne određuju koliko vrede jahta i dve kente, pa su 50, 30 i 30 naš izbor. Menjaju se kućnim pravilima.'', es = ''La tradición no fija cuánto valen el Yacht y las dos escaleras, así que 50, 30 y 30 son decisión nuestra. Las reglas de la casa pueden cambiarlos.'' }\nsheet = ''shared''\nrules = { lesser = ''kinds'' }\nboxes.five-of-a-kind = { name = { en = ''Yacht'', sr = ''Jahta'', es = ''Yacht'' }, points = 50 }\nboxes.large-straight = { figure = ''two-to-six'', points = 30 }\nboxes.small-straight = { figure = ''one-to-five'', points = 30 }\nboxes.four-of-a-kind = { name = { en = ''Four of a kind'', sr = ''Četiri iste'', es = ''Póker'' }, points = ''all-dice'' }\nboxes.full-house = { points = ''all-dice'' }\nboxes.chance = { name = { en = ''Choice'', sr = ''Čojs'', es = ''Azar'' }, figure = ''anything'', points = ''all-dice'' }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}","house_rules":[],"seed":"aec2adc697cd198e2586af227403a47092595a4bbd143824b4cc68322c7da1b3","created":1798790878.5666707,"tournament":"Zima","name":"Prvo kolo","closed":true}');
CREATE TABLE waiting (
	table_id TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (table_id)
);
CREATE INDEX ix_waiting_since ON waiting (since);
CREATE INDEX circle_games_judged ON circle_games (circle_id, judged, played);
CREATE INDEX circle_games_contest ON circle_games (circle_id, contest);
CREATE INDEX circle_games_version ON circle_games (circle_id, version, id);
CREATE INDEX circle_games_table ON circle_games (id);
CREATE INDEX circle_games_totals ON circle_games (circle_id, totals);
CREATE INDEX circle_games_played ON circle_games (circle_id, status, rule_set, played, id);
COMMIT;
