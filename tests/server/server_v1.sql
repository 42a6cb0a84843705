BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE challenge_attempts (
	id INTEGER NOT NULL,
	character INTEGER NOT NULL,
	challenge INTEGER NOT NULL,
	won BOOLEAN NOT NULL,
	seconds DOUBLE NOT NULL,
	date DATETIME NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(character) REFERENCES characters (id)
);
CREATE TABLE challenge_unlocks (
	id INTEGER NOT NULL,
	character INTEGER NOT NULL,
	challenge INTEGER NOT NULL,
	date DATETIME NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(character) REFERENCES characters (id)
);
CREATE TABLE characters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	folded_name TEXT NOT NULL,
	secret_hash BLOB,
	recovery_hash BLOB NOT NULL,
	role TEXT NOT NULL,
	tier TEXT NOT NULL,
	cell TEXT NOT NULL,
	cell_chosen DATETIME,
	banned BOOLEAN NOT NULL,
	last_played DATETIME NOT NULL,
	UNIQUE (folded_name),
	UNIQUE (secret_hash),
	UNIQUE (recovery_hash)
);
INSERT INTO "characters" VALUES(1,'Ada','ada',X'6B86B273FF34FCE19D6B804EFF5A3F5747ADA4EAA22F1D49C01E52DDB7875B4B',X'3A78D892DA38185A5F2E69B4F076A14EC973B46420641F0681F8659F18C9C253','tank','normal','',NULL,0,'2027-01-04 21:03:39.597865');
INSERT INTO "characters" VALUES(2,'Bo','bo',X'D4735E3A265E16EEE03F59718B9B5D03019C07D8B6C51F90DA3A666EEC13AB35',X'2D711642B726B04401627CA9FBAC32F5C8530FB1903CC4DB02258717921A4881','','','',NULL,0,'2027-01-04 21:03:39.597790');
CREATE TABLE clears (
	id INTEGER NOT NULL,
	character INTEGER NOT NULL,
	dungeon TEXT NOT NULL,
	tier TEXT NOT NULL,
	role TEXT NOT NULL,
	seconds DOUBLE NOT NULL,
	companions INTEGER NOT NULL,
	date DATETIME NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(character) REFERENCES characters (id)
);
INSERT INTO "clears" VALUES(1,1,'dungeon/dungeon','normal','tank',95.5,1,'2027-01-04 21:03:39.599403');
CREATE TABLE gatherings (
	number INTEGER NOT NULL,
	character INTEGER NOT NULL,
	PRIMARY KEY (number, character),
	FOREIGN KEY(character) REFERENCES characters (id)
);
INSERT INTO "gatherings" VALUES(1,1);
INSERT INTO "gatherings" VALUES(1,2);
CREATE TABLE match_points (
	id INTEGER NOT NULL,
	character INTEGER NOT NULL,
	points BIGINT NOT NULL,
	date DATETIME NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(character) REFERENCES characters (id)
);
CREATE TABLE ties (
	character INTEGER NOT NULL,
	other INTEGER NOT NULL,
	kind TEXT NOT NULL,
	PRIMARY KEY (character, other, kind),
	FOREIGN KEY(character) REFERENCES characters (id),
	FOREIGN KEY(other) REFERENCES characters (id)
);
INSERT INTO "ties" VALUES(1,2,'friend');
INSERT INTO "ties" VALUES(2,1,'friend');
CREATE INDEX ix_ties_other ON ties (other);
CREATE INDEX ix_gatherings_character ON gatherings (character);
CREATE INDEX ix_clears_character ON clears (character);
CREATE INDEX ix_challenge_unlocks_character ON challenge_unlocks (character);
CREATE INDEX ix_challenge_attempts_character ON challenge_attempts (character);
CREATE INDEX ix_match_points_character ON match_points (character);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',2);
COMMIT;
