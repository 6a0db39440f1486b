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
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',0,1798188899.0,'{"game":"jahta","definition":"name = { en = ''Jahta'', sr = ''Jahta'' }\nabout = { en = ''Yacht, from Central America: one sheet for everybody, and no bonus.'', sr = ''Iz Srednje Amerike: jedna tabela za sve, bez bonusa.'' }\nnote = { en = ''Tradition leaves the values of the Yacht and of the two straights open, so 50, 30 and 30 are our choice. House rules can change them.'', sr = ''Stara pravila ne određuju koliko vrede jahta i dve kente, pa su 50, 30 i 30 naš izbor. Menjaju se kućnim pravilima.'' }\nsheet = ''shared''\nrules = { lesser = ''kinds'' }\nboxes.five-of-a-kind = { name = { en = ''Yacht'', sr = ''Jahta'' }, points = 50 }\nboxes.large-straight = { figure = ''two-to-six'', points = 30 }\nboxes.small-straight = { figure = ''one-to-five'', points = 30 }\nboxes.four-of-a-kind = { name = { en = ''Four of a kind'', sr = ''Četiri iste'' }, points = ''all-dice'' }\nboxes.full-house = { points = ''all-dice'' }\nboxes.chance = { name = { en = ''Choice'', sr = ''Čojs'' }, figure = ''anything'', points = ''all-dice'' }\nboxes.ones = {}\nboxes.twos = {}\nboxes.threes = {}\nboxes.fours = {}\nboxes.fives = {}\nboxes.sixes = {}","house_rules":[],"seats":[{"name":"Ana","holder":"ff745ce16ca0180112aa6f1fdcd39b4959f973c58dead6142ddb193d134fbb10","rekeyed":false},{"rekeyed":false},{"rekeyed":false}],"creator":"ff745ce16ca0180112aa6f1fdcd39b4959f973c58dead6142ddb193d134fbb10","seed":"6f12e7ec7fe675358a3f6e4c3bf1c818506acc9eed6225afead56af40ef5b6d2","created":1798188899,"real_dice":false,"hints":false,"patience":30,"kind":"begin"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',1,1.79818889962107801442e+09,'{"seat":1,"name":"Bojan","holder":"c928f6eda911e9f2e02b68d3c4d8e79bd078cdfbe1ca11c35447b6e5da1fe33a","kind":"join"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',2,1.79818889963244056703e+09,'{"seat":2,"name":"Cveta","holder":"ea2dd76f7779217ae3e44d4e843037a03e6cc544e68f1ceba6a621700ee6ee6a","kind":"join"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',3,1.79818889965029549593e+09,'{"kept":[],"dice":[1,1,1,2,4],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',4,1.79818889988636946676e+09,'{"kept":[1,1],"dice":[1,1,2,6,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',5,1.79818889990707159046e+09,'{"box":"five-of-a-kind","kind":"write"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',6,1.79818889997619175916e+09,'{"seat":1,"name":"Bojan","bot":"perfect","kind":"handover"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',7,1.79818889998183631894e+09,'{"kept":[],"dice":[1,4,4,5,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',8,1798188901.33051,'{"kept":[4,4],"dice":[1,2,4,4,4],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',9,1798188901.33634,'{"kept":[4,4,4],"dice":[2,4,4,4,5],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',10,1.79818890134607982638e+09,'{"box":"fours","kind":"write"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',11,1.79818890138147592541e+09,'{"seat":1,"name":"Bojan","kind":"handover"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',12,1.79818890139437651638e+09,'{"seat":2,"holder":"891a72c49e8f0f23e52ad34f526dbec7c2f6ef995762b48296b9317063f89f3a","kind":"claim"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',13,1.79818890140679335598e+09,'{"seat":2,"holder":"891a72c49e8f0f23e52ad34f526dbec7c2f6ef995762b48296b9317063f89f3a","whole":false,"kind":"key"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',14,1.79818890142131495475e+09,'{"kept":[],"dice":[1,1,2,6,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',15,1.79818890143940448766e+09,'{"seat":2,"kind":"resign"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',16,1.79818890145677685735e+09,'{"kept":[],"dice":[2,3,3,4,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',17,1798188901.47665,'{"kept":[2,3],"dice":[2,3,3,5,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',18,1.79818890149311280245e+09,'{"box":"large-straight","kind":"write"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',19,1.79818890151084828372e+09,'{"kept":[],"dice":[1,1,4,4,4],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',20,1.79818890152862882617e+09,'{"kept":[1,1],"dice":[1,1,3,4,6],"kind":"throw"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',21,1.79818890154535222054e+09,'{"box":"five-of-a-kind","kind":"write"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',22,1.7981889015575249195e+09,'{"seat":1,"holder":"c908e57b4544539e89acf12bc6619722cecdcc04ee993ee0352c796f5bd2071b","kind":"claim"}');
INSERT INTO "changes" VALUES('ttcv71EHGdG-6m3Oc86r',23,1.7981889015728554726e+09,'{"kind":"end"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',0,0.0,'{"kind":"deleted"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',1,0.0,'{"kind":"deleted"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',2,0.0,'{"kind":"deleted"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',3,0.0,'{"kind":"deleted"}');
INSERT INTO "changes" VALUES('sZz9BSPy4cuCrOLvtx0J',4,0.0,'{"kind":"deleted"}');
CREATE TABLE waiting (
	table_id TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (table_id)
);
CREATE INDEX ix_waiting_since ON waiting (since);
COMMIT;
