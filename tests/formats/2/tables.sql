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
CREATE TABLE waiting (
	table_id TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (table_id)
);
CREATE INDEX ix_waiting_since ON waiting (since);
COMMIT;
