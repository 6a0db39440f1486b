BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE changes (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	made DOUBLE NOT NULL, 
	change TEXT NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',0,1798193353.0,'{"game":"jahta","definition":"name = { en = ''Jahta'', sr = ''Jahta'' }\nabout = { en = ''Yacht, from Central America: one sheet for everybody, and no bonus.'', sr = ''Iz Srednje Amerike: jedna tabela za sve, bez bonusa.'' }\nnote = { en = ''Tradition leaves the values of the Yacht and of the two straights open, so 50, 30 and 30 are our choice. House rules can change them.'', sr = ''Stara pravila ne određuju koliko vrede jahta i dve kente, pa su 50, 30 i 30 naš izbor. Menjaju se kućnim pravilima.'' }\nsheet = ''shared''\nrules = { lesser = ''kinds'' }\nboxes.five-of-a-kind = { name = { en = ''Yacht'', sr = ''Jahta'' }, points = 50 }\nboxes.large-straight = { figure = ''two-to-six'', points = 30 }\nboxes.small-straight = { figure = ''one-to-five'', points = 30 }\nboxes.four-of-a-kind = { name = { en = ''Four of a kind'', sr = ''Četiri iste'' }, points = ''all-dice'' }\nboxes.full-house = { points = ''all-dice'' }\nboxes.chance = { name = { en = ''Choice'', sr = ''Čojs'' }, figure = ''anything'', points = ''all-dice'' }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}","house_rules":[],"seats":[{"name":"Ana","holder":"ff745ce16ca0180112aa6f1fdcd39b4959f973c58dead6142ddb193d134fbb10","rekeyed":false},{"rekeyed":false},{"rekeyed":false}],"creator":"ff745ce16ca0180112aa6f1fdcd39b4959f973c58dead6142ddb193d134fbb10","seed":"67f194016e2a8f53d17c418050a1bdca71e5327c56654512e47024769ed3e474","created":1798193353,"real_dice":false,"hints":false,"patience":30,"kind":"begin"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',1,1.79819335332587766649e+09,'{"seat":1,"name":"Bojan","holder":"c928f6eda911e9f2e02b68d3c4d8e79bd078cdfbe1ca11c35447b6e5da1fe33a","kind":"join"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',2,1.79819335333657479283e+09,'{"seat":2,"name":"Cveta","holder":"ea2dd76f7779217ae3e44d4e843037a03e6cc544e68f1ceba6a621700ee6ee6a","kind":"join"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',3,1.79819335335550308224e+09,'{"kept":[],"dice":[1,2,4,5,5],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',4,1.7981933535336129665e+09,'{"kept":[1,2],"dice":[1,1,2,3,4],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',5,1.79819335355507755281e+09,'{"box":"five-of-a-kind","kind":"write"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',6,1.7981933536867690086e+09,'{"seat":1,"name":"Bojan","bot":"perfect","kind":"handover"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',7,1.79819335369264173508e+09,'{"kept":[],"dice":[2,3,3,5,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',8,1.79819335371600747108e+09,'{"kept":[2,3,5,6],"dice":[1,2,3,5,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',9,1.7981933537208604813e+09,'{"kept":[1,2,3,5],"dice":[1,2,3,5,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',10,1.7981933537245540619e+09,'{"box":"ones","kind":"write"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',11,1.79819335374826908113e+09,'{"seat":1,"name":"Bojan","kind":"handover"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',12,1.79819335375877737996e+09,'{"seat":2,"holder":"891a72c49e8f0f23e52ad34f526dbec7c2f6ef995762b48296b9317063f89f3a","kind":"claim"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',13,1.79819335376854729652e+09,'{"seat":2,"holder":"891a72c49e8f0f23e52ad34f526dbec7c2f6ef995762b48296b9317063f89f3a","whole":false,"kind":"key"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',14,1.79819335378166627889e+09,'{"kept":[],"dice":[1,2,3,5,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',15,1.79819335379620814322e+09,'{"seat":2,"kind":"resign"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',16,1.79819335381036591531e+09,'{"kept":[],"dice":[3,3,4,5,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',17,1.79819335382499575614e+09,'{"kept":[3,3],"dice":[1,3,3,3,4],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',18,1.79819335384084391595e+09,'{"box":"large-straight","kind":"write"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',19,1.79819335385438418394e+09,'{"kept":[],"dice":[2,2,5,6,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',20,1.79819335386927604673e+09,'{"kept":[2,2],"dice":[1,2,2,3,3],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',21,1.79819335388566017147e+09,'{"box":"five-of-a-kind","kind":"write"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',22,1.79819335389654278755e+09,'{"seat":1,"holder":"c908e57b4544539e89acf12bc6619722cecdcc04ee993ee0352c796f5bd2071b","kind":"claim"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',23,1.79819335391192626949e+09,'{"kind":"end"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',0,0.0,'{"kind":"deleted"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',1,0.0,'{"kind":"deleted"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',2,0.0,'{"kind":"deleted"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',3,0.0,'{"kind":"deleted"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',4,0.0,'{"kind":"deleted"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',0,1798193354.0,'{"game":"jahtzee","definition":"name = { en = ''Američki Jamb'', sr = ''Američki jamb'' }\nabout = { en = ''The American game: easier straights, and jokers for further five alike.'', sr = ''Američka igra: lakše kente i džoker za svakih novih pet istih.'' }\nrules = { joker = ''forced'' }\nbonus = { at = 63, points = 35 }\njoker = { box = ''five-of-a-kind'', extra = 100, counts-in = [''full-house'', ''small-straight'', ''large-straight''] }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}\nboxes.three-of-a-kind = { points = ''all-dice'' }\nboxes.four-of-a-kind = { points = ''all-dice'' }\nboxes.full-house = { points = 25 }\nboxes.small-straight = { figure = ''four-in-a-row'', points = 30 }\nboxes.large-straight = { figure = ''five-in-a-row'', points = 40 }\nboxes.five-of-a-kind = { name = { en = ''Five of a kind'', sr = ''Jamb'' }, points = 50 }\nboxes.chance = { figure = ''anything'', points = ''all-dice'' }","house_rules":[],"seats":[{"name":"Ana","holder":"ebf2a4a271ff98cb011f5e1346f00bf19162ef68dae3e93597a3e64356f7e5af","rekeyed":false},{"name":"Bojan","holder":"ebf2a4a271ff98cb011f5e1346f00bf19162ef68dae3e93597a3e64356f7e5af","rekeyed":false},{"name":"Gost","holder":"ebf2a4a271ff98cb011f5e1346f00bf19162ef68dae3e93597a3e64356f7e5af","rekeyed":false}],"creator":"ebf2a4a271ff98cb011f5e1346f00bf19162ef68dae3e93597a3e64356f7e5af","seed":"10afed9bc9d2d4a43bb39b4ba0ab01e2d4330aeaebe081166432521ea91e99b1","created":1798193354,"real_dice":true,"hints":false,"patience":120,"kind":"begin"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',1,1.7981933540918674469e+09,'{"box":"five-of-a-kind","points":50,"seat":1,"kind":"write"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',2,1.79819335411179137226e+09,'{"box":"sixes","points":30,"extra":100,"seat":1,"kind":"write"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',3,1.7981933541532049179e+09,'{"box":"twos","laid":{"dice":[2,2,2,3,4],"served":false,"kind":"dice"},"seat":0,"kind":"write"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',4,1.79819335420654940601e+09,'{"seat":0,"box":"twos","to":"twos","to_seat":2,"kind":"correction"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',5,1.79819335423010730743e+09,'{"box":"chance","points":20,"seat":0,"kind":"write"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',6,1.79819335424573421475e+09,'{"seat":0,"box":"chance","kind":"erase"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',7,1.79819335426163268089e+09,'{"kind":"undo"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',8,1.79819335427693533903e+09,'{"box":"ones","points":2,"seat":0,"kind":"write"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',9,1.79819335429241490371e+09,'{"seat":0,"box":"ones","kind":"erase"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',10,1.79819335430973553657e+09,'{"seat":1,"points":200,"kind":"extra"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',11,1.79819335432475900645e+09,'{"name":"Cveta","kind":"add"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',12,1.79819335434449338907e+09,'{"seat":0,"name":"Anka","kind":"rename"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',13,1.79819335436092734336e+09,'{"order":[1,0,3,2],"kind":"reorder"}');
INSERT INTO "changes" VALUES('8nevF1zWPrmCjQ9rV7_m',14,1.79819335437764072421e+09,'{"seat":3,"kind":"remove"}');
INSERT INTO "changes" VALUES('nHGXFpX2pS5y5h7QljnC',0,1798200985.0,'{"game":"jamb","definition":"name = { en = ''Jamb'', sr = ''Jamb'' }\nabout = { en = ''The long game: six dice, and columns that go down, up, or only where you announce.'', sr = ''Velika igra: šest kockica i kolone koje se pune nadole, nagore ili uz najavu.'' }\nnote = { en = ''Every house plays Jamb in its own way, so all the values here are our choice, taken from the usual Serbian sheet. House rules change the dice, the columns and what the figures add.'', sr = ''Jamb svaka kuća igra na svoj način, pa su sve vrednosti ovde naš izbor, prema uobičajenom listiću. Kućnim pravilima se menjaju kockice, kolone i dodaci na figure.'' }\nrules = { dice = [6, 5], last-throws = [5, 3], lesser = [''kinds'', ''all''], served = ''all-dice'', columns = [''down'', ''free'', ''up'', ''announced''] }\nbonus = { at = 60, points = 30 }\ndifference = { of = ''max'', minus = ''min'', times = ''ones'' }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}\nboxes.max = { figure = ''anything'', points = ''all-dice'' }\nboxes.min = { figure = ''anything'', points = ''lowest-dice'' }\nboxes.three-of-a-kind = { points = ''figure'', plus = 20 }\nboxes.straight = { figure = ''five-in-a-row'', points = 46, on-throw = { 2 = 10 }, served = 20, served-name = { en = ''Served straight'', sr = ''Ručna kenta'' } }\nboxes.full-house = { points = ''figure'', plus = 30 }\nboxes.four-of-a-kind = { points = ''figure'', plus = 40 }\nboxes.five-of-a-kind = { name = { en = ''Jamb'', sr = ''Jamb'' }, points = ''figure'', plus = 50 }","house_rules":[],"seats":[{"name":"Ančica","holder":"765b9326579f72e25bc1482fb0f59c4728d02463810b3b451961545342ee567a","rekeyed":false},{"name":"Bojan","holder":"765b9326579f72e25bc1482fb0f59c4728d02463810b3b451961545342ee567a","rekeyed":false}],"creator":"765b9326579f72e25bc1482fb0f59c4728d02463810b3b451961545342ee567a","seed":"9232a78ce6bd0d33794f811ecd821296fab21ae68594046b3d011ad5a05fa24c","created":1798200985,"real_dice":false,"hints":false,"patience":120,"kind":"begin"}');
INSERT INTO "changes" VALUES('nHGXFpX2pS5y5h7QljnC',1,1.79820098546684336657e+09,'{"kept":[],"dice":[2,2,3,5,6,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('nHGXFpX2pS5y5h7QljnC',2,1.79820098563984680176e+09,'{"box":"threes","kind":"announce"}');
INSERT INTO "changes" VALUES('nHGXFpX2pS5y5h7QljnC',3,1.79820098565817141538e+09,'{"kept":[],"dice":[1,3,5,5,5,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('nHGXFpX2pS5y5h7QljnC',4,1.79820098567842721936e+09,'{"box":"threes/announced","kind":"write"}');
INSERT INTO "changes" VALUES('dgDzm3sfsIu1_WrmML0J',0,1798200985.0,'{"game":"jahta","definition":"name = { en = ''Jahta'', sr = ''Jahta'' }\nabout = { en = ''Yacht, from Central America: one sheet for everybody, and no bonus.'', sr = ''Iz Srednje Amerike: jedna tabela za sve, bez bonusa.'' }\nnote = { en = ''Tradition leaves the values of the Yacht and of the two straights open, so 50, 30 and 30 are our choice. House rules can change them.'', sr = ''Stara pravila ne određuju koliko vrede jahta i dve kente, pa su 50, 30 i 30 naš izbor. Menjaju se kućnim pravilima.'' }\nsheet = ''shared''\nrules = { lesser = ''kinds'' }\nboxes.five-of-a-kind = { name = { en = ''Yacht'', sr = ''Jahta'' }, points = 50 }\nboxes.large-straight = { figure = ''two-to-six'', points = 30 }\nboxes.small-straight = { figure = ''one-to-five'', points = 30 }\nboxes.four-of-a-kind = { name = { en = ''Four of a kind'', sr = ''Četiri iste'' }, points = ''all-dice'' }\nboxes.full-house = { points = ''all-dice'' }\nboxes.chance = { name = { en = ''Choice'', sr = ''Čojs'' }, figure = ''anything'', points = ''all-dice'' }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}","house_rules":[],"seats":[{"name":"Bojan","holder":"916acf786d2d40d067f8e7c2d63286b4f2c1d823e60f799a238853a14c1a8fed","rekeyed":false}],"creator":"916acf786d2d40d067f8e7c2d63286b4f2c1d823e60f799a238853a14c1a8fed","seed":"756a54e7667c07403f3bc1907e56c1266b9b0e6f0e1cd6fa494c625106c66384","created":1798200985,"real_dice":false,"hints":false,"patience":120,"sealed":true,"kind":"begin"}');
INSERT INTO "changes" VALUES('dgDzm3sfsIu1_WrmML0J',1,1.79820098581892228121e+09,'{"kept":[],"dice":[4,5,6,6,6],"kind":"throw"}');
CREATE TABLE circle_games (
	circle_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	version INTEGER, 
	own BOOLEAN NOT NULL, 
	contest TEXT, 
	played DOUBLE, 
	rule_set TEXT, 
	finish TEXT, 
	digest TEXT, 
	judged BOOLEAN, 
	record TEXT, 
	result TEXT, 
	PRIMARY KEY (circle_id, id)
);
INSERT INTO "circle_games" VALUES('oX_GnwooWmCM2VjX9u68','d68ba8a05b03d33fd9001758d627b7e2',NULL,0,NULL,1798113600.0,'["jahta", {}, ""]','[["ana", 1], ["bojan", 2]]','d68ba8a05b03d33fd9001758d627b7e2',1,'[Game "jahta"]
[Player "Ana"]
[Player "Bojan"]
[Date "2026-12-24"]

Ana: five-of-a-kind 0
Bojan: five-of-a-kind 0
Ana: large-straight 0
Bojan: large-straight 0
Ana: small-straight 0
Bojan: small-straight 0
Ana: four-of-a-kind 0
Bojan: four-of-a-kind 0
Ana: full-house 0
Bojan: full-house 0
Ana: ones 0
Bojan: ones 0
Ana: twos 0
Bojan: twos 0
Ana: threes 0
Bojan: threes 0
Ana: fours 0
Bojan: fours 0
Ana: fives 0
Bojan: fives 0
Ana: sixes 0
Bojan: sixes 0
Ana: chance 20
Bojan: chance 10
','{"id":"d68ba8a05b03d33fd9001758d627b7e2","played":1798113600.0,"game":"jahta","rules":{},"dice":"real","players":[{"name":"Ana","level":null,"total":20,"rank":1,"win":1.0,"resigned":false,"stood_in":false,"rekeyed":false,"luck":null,"skill":null},{"name":"Bojan","level":null,"total":10,"rank":2,"win":0.0,"resigned":false,"stood_in":false,"rekeyed":false,"luck":null,"skill":null}],"finished":true,"ended":false,"cut_short":false,"undecided":false,"round":12,"rounds":12,"turn":0,"imported":true,"sealed":false,"estimated":false}');
INSERT INTO "circle_games" VALUES('oX_GnwooWmCM2VjX9u68','nHGXFpX2pS5y5h7QljnC',4,1,NULL,1.79820098567842721936e+09,NULL,NULL,NULL,NULL,NULL,'{"id":"nHGXFpX2pS5y5h7QljnC","played":1798200985.6784272,"game":"jamb","rules":{},"dice":"virtual","players":[{"name":"Ančica","level":null,"total":3,"rank":1,"win":0.0,"resigned":false,"stood_in":false,"rekeyed":false,"luck":null,"skill":null},{"name":"Bojan","level":null,"total":0,"rank":2,"win":0.0,"resigned":false,"stood_in":false,"rekeyed":false,"luck":null,"skill":null}],"finished":false,"ended":false,"cut_short":true,"undecided":false,"round":1,"rounds":52,"turn":1,"imported":false,"sealed":false,"estimated":false}');
INSERT INTO "circle_games" VALUES('oX_GnwooWmCM2VjX9u68','dgDzm3sfsIu1_WrmML0J',1,1,'QcNA674RY4g4e_KF207I',1.79820098581892228121e+09,NULL,NULL,NULL,NULL,NULL,'{"id":"dgDzm3sfsIu1_WrmML0J","played":1798200985.8189223,"game":"jahta","rules":{},"dice":"virtual","players":[{"name":"Bojan","level":null,"total":0,"rank":1,"win":0.0,"resigned":false,"stood_in":false,"rekeyed":false,"luck":null,"skill":null}],"finished":false,"ended":false,"cut_short":true,"undecided":false,"round":1,"rounds":12,"turn":0,"imported":false,"sealed":true,"estimated":false}');
CREATE TABLE circle_placings (
	circle_id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rule_set TEXT NOT NULL, 
	played DOUBLE NOT NULL, 
	win DOUBLE NOT NULL, 
	total INTEGER, 
	luck DOUBLE, 
	skill DOUBLE, 
	PRIMARY KEY (circle_id, game_id, name)
);
INSERT INTO "circle_placings" VALUES('oX_GnwooWmCM2VjX9u68','d68ba8a05b03d33fd9001758d627b7e2','ana','["jahta", {}, ""]',1798113600.0,1.0,20,NULL,NULL);
INSERT INTO "circle_placings" VALUES('oX_GnwooWmCM2VjX9u68','d68ba8a05b03d33fd9001758d627b7e2','bojan','["jahta", {}, ""]',1798113600.0,0.0,10,NULL,NULL);
CREATE TABLE circles (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "circles" VALUES('oX_GnwooWmCM2VjX9u68',1,'{"id":"oX_GnwooWmCM2VjX9u68","name":"Porodica","holder":"12c47778ed6d429de1a2c37e7182c5b756eae0bda50c9bf8ec3e2d17efcc82cb","members":[{"name":"Ančica","former":["Ana"],"retired":false},{"name":"Bojan","former":[],"retired":false}],"version":1}');
CREATE TABLE contests (
	circle_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (circle_id, id)
);
INSERT INTO "contests" VALUES('oX_GnwooWmCM2VjX9u68','QcNA674RY4g4e_KF207I',0,'{"id":"QcNA674RY4g4e_KF207I","game":"jahta","definition":"name = { en = ''Jahta'', sr = ''Jahta'' }\nabout = { en = ''Yacht, from Central America: one sheet for everybody, and no bonus.'', sr = ''Iz Srednje Amerike: jedna tabela za sve, bez bonusa.'' }\nnote = { en = ''Tradition leaves the values of the Yacht and of the two straights open, so 50, 30 and 30 are our choice. House rules can change them.'', sr = ''Stara pravila ne određuju koliko vrede jahta i dve kente, pa su 50, 30 i 30 naš izbor. Menjaju se kućnim pravilima.'' }\nsheet = ''shared''\nrules = { lesser = ''kinds'' }\nboxes.five-of-a-kind = { name = { en = ''Yacht'', sr = ''Jahta'' }, points = 50 }\nboxes.large-straight = { figure = ''two-to-six'', points = 30 }\nboxes.small-straight = { figure = ''one-to-five'', points = 30 }\nboxes.four-of-a-kind = { name = { en = ''Four of a kind'', sr = ''Četiri iste'' }, points = ''all-dice'' }\nboxes.full-house = { points = ''all-dice'' }\nboxes.chance = { name = { en = ''Choice'', sr = ''Čojs'' }, figure = ''anything'', points = ''all-dice'' }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}","house_rules":[],"seed":"756a54e7667c07403f3bc1907e56c1266b9b0e6f0e1cd6fa494c625106c66384","created":1798200985.751261,"tournament":"Zima","closed":false}');
CREATE TABLE waiting (
	table_id TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (table_id)
);
CREATE INDEX ix_waiting_since ON waiting (since);
CREATE INDEX circle_games_version ON circle_games (circle_id, version, id);
CREATE INDEX circle_games_judged ON circle_games (circle_id, judged, played);
CREATE INDEX circle_games_digest ON circle_games (circle_id, digest);
CREATE INDEX circle_games_played ON circle_games (circle_id, rule_set, played, id);
CREATE INDEX circle_games_contest ON circle_games (circle_id, contest);
CREATE INDEX circle_games_finish ON circle_games (circle_id, rule_set, finish, played);
CREATE INDEX circle_placings_sums ON circle_placings (circle_id, rule_set, name, played, win, total, luck, skill);
COMMIT;
