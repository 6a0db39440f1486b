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
	finish TEXT, 
	digest TEXT, 
	judged BOOLEAN, 
	record TEXT, 
	result TEXT, 
	PRIMARY KEY (circle_id, id)
);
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
CREATE TABLE circles (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE contests (
	circle_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (circle_id, id)
);
CREATE TABLE waiting (
	table_id TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (table_id)
);
CREATE INDEX ix_waiting_since ON waiting (since);
CREATE INDEX circle_games_version ON circle_games (circle_id, version, id);
CREATE INDEX circle_games_finish ON circle_games (circle_id, rule_set, finish, played);
CREATE INDEX circle_games_played ON circle_games (circle_id, rule_set, played, id);
CREATE INDEX circle_games_judged ON circle_games (circle_id, judged, played);
CREATE INDEX circle_games_digest ON circle_games (circle_id, digest);
CREATE INDEX circle_games_contest ON circle_games (circle_id, contest);
CREATE INDEX circle_placings_sums ON circle_placings (circle_id, rule_set, name, played, win, total, luck, skill);
CREATE INDEX circle_games_table ON circle_games (id);
COMMIT;
