-- A save of version 1. Every release must open it, so it never changes.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE characters (
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	role TEXT NOT NULL,
	tier TEXT NOT NULL,
	last_played DATETIME NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "characters" VALUES(1,'Wanderer','healer','veteran','2027-01-04 18:49:27.787341');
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
INSERT INTO "clears" VALUES(1,1,'dungeon/dungeon','normal','tank',212.5,0,'2027-01-04 18:49:27.778066');
INSERT INTO "clears" VALUES(2,1,'dungeon/dungeon','normal','healer',187.25,2,'2027-01-04 18:49:27.781874');
INSERT INTO "clears" VALUES(3,1,'dungeon/dungeon','veteran','healer',240.0,2,'2027-01-04 18:49:27.784753');
INSERT INTO "clears" VALUES(4,1,'dungeon/forgotten','ancient','bard',99.0,1,'2027-01-04 18:49:27.787337');
CREATE INDEX ix_clears_character ON clears (character);
COMMIT;
