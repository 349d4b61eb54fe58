BEGIN TRANSACTION;
CREATE TABLE chipgame_version (
	version INTEGER NOT NULL
);
INSERT INTO "chipgame_version" VALUES(1);
CREATE TABLE games (
	id VARCHAR(16) NOT NULL, 
	settings TEXT NOT NULL, 
	owner VARCHAR(64) NOT NULL, 
	paul VARCHAR(64), 
	carol VARCHAR(64), 
	invitation VARCHAR(32), 
	heat VARCHAR(32), 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (invitation)
);
INSERT INTO "games" VALUES('353a9a3b279e3e98','{"game": "prediction", "bins": ["4", "0"], "seed": 3545940197, "paul": null, "carol": "wm", "beta": "1/2"}','8a9c1ee97e726776aecf95cec1e1e28c876e3f4504d4818b753df58dcbc085ce','8a9c1ee97e726776aecf95cec1e1e28c876e3f4504d4818b753df58dcbc085ce',NULL,NULL,NULL,1.79890059311645245554e+09);
INSERT INTO "games" VALUES('8153860179fbd694','{"game": "randomized", "bins": ["2"], "seed": 392905074, "paul": "optimal", "carol": null, "beta": null}','d61b513c91a9e098c1b11a7b0d1fcf77b8dac5488a8dac756dc2d8ae22c7b9ab',NULL,'d61b513c91a9e098c1b11a7b0d1fcf77b8dac5488a8dac756dc2d8ae22c7b9ab',NULL,'50754213c34f65cd-7',1.79890059323108291626e+09);
CREATE TABLE revisions (
	game VARCHAR(16) NOT NULL, 
	revision INTEGER NOT NULL, 
	kept INTEGER NOT NULL, 
	plies TEXT NOT NULL, 
	score DOUBLE NOT NULL, 
	finished BOOLEAN NOT NULL, 
	saved DOUBLE NOT NULL, 
	PRIMARY KEY (game, revision)
)
 WITHOUT ROWID

;
INSERT INTO "revisions" VALUES('353a9a3b279e3e98',0,0,'[]',0.0,0,1.79890059311685395239e+09);
INSERT INTO "revisions" VALUES('353a9a3b279e3e98',1,0,'[{"move": {"chips": [["2", "2"], ["4", "4"]]}, "reason": null}, {"move": {"prediction": 0}, "reason": {"text": "Each mistake multiplies a chip''s weight by \u03b2 = {beta}. Those that say 1 hold {share} of the weight, so I predict {side}.", "numbers": {"side": "0", "beta": "0.5", "share": "50%"}}}]',0.0,0,1.79890059311808633802e+09);
INSERT INTO "revisions" VALUES('353a9a3b279e3e98',2,2,'[{"move": {"outcome": 1}, "reason": null}]',1.0,0,1.79890059311882495878e+09);
INSERT INTO "revisions" VALUES('353a9a3b279e3e98',3,3,'[{"move": {"split": ["1", "0"]}, "reason": null}, {"move": {"prediction": 0}, "reason": {"text": "Each mistake multiplies a chip''s weight by \u03b2 = {beta}. Those that say 1 hold {share} of the weight, so I predict {side}.", "numbers": {"side": "0", "beta": "0.5", "share": "33.3%"}}}]',1.0,0,1.79890059311966824528e+09);
INSERT INTO "revisions" VALUES('353a9a3b279e3e98',4,3,'[]',1.0,0,1.79890059312041735656e+09);
INSERT INTO "revisions" VALUES('8153860179fbd694',0,0,'[{"move": {"split": ["1"]}, "reason": {"text": "Loss still to come with best play: {value}. This split holds that whatever Carol does.", "numbers": {"value": "1/2"}}}]',0.0,0,1.79890059323133277889e+09);
INSERT INTO "revisions" VALUES('8153860179fbd694',1,1,'[{"move": {"prediction": "1/2"}, "reason": null}, {"move": {"outcome": 0}, "reason": {"text": "Counting what is still to come, outcome 0 is worth {zero} to me and outcome 1 is worth {one}.", "numbers": {"zero": "1/2", "one": "1/2"}}}]',0.5,1,1.79890059323390030863e+09);
CREATE TABLE room_events (
	room VARCHAR(16) NOT NULL, 
	revision INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (room, revision)
)
 WITHOUT ROWID

;
INSERT INTO "room_events" VALUES('50754213c34f65cd',1,'{"do": "join", "person": "d61b513c91a9e098c1b11a7b0d1fcf77b8dac5488a8dac756dc2d8ae22c7b9ab", "nickname": "Ada"}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',2,'{"do": "start", "stage": 0, "activity": "majority", "settings": {"game": "prediction", "bins": ["4"], "seed": 1492374638, "paul": "optimal", "carol": null, "beta": null}, "split": {"move": {"split": ["2"]}, "reason": {"text": "Mistakes still to come with best play: {value}. This split holds that whatever Carol does.", "numbers": {"value": "2"}}}}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',3,'{"do": "vote", "person": "d61b513c91a9e098c1b11a7b0d1fcf77b8dac5488a8dac756dc2d8ae22c7b9ab", "poll": 1, "choice": 1, "at": 1798900593.2167685}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',4,'{"do": "timer", "stage": 1, "deadline": 1798900598.2182577}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',5,'{"do": "reveal", "stage": 2, "replies": [{"move": {"outcome": 1}, "reason": {"text": "I pick the outcome that makes Carol wrong.", "numbers": {}}}, {"move": {"outcome": 0}, "reason": {"text": "I pick the outcome that makes Carol wrong.", "numbers": {}}}]}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',6,'{"do": "ask", "stage": 3, "split": {"move": {"split": ["1"]}, "reason": {"text": "Mistakes still to come with best play: {value}. This split holds that whatever Carol does.", "numbers": {"value": "1"}}}}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',7,'{"do": "close", "stage": 4}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',8,'{"do": "undo", "stage": 5}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',9,'{"do": "start", "stage": 6, "activity": "heat", "settings": {"game": "randomized", "bins": ["2"], "seed": 392905074, "paul": "optimal", "carol": null, "beta": null}, "seat": "carol"}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',10,'{"do": "wall", "stage": 7, "game": "8153860179fbd694", "member": 1}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',11,'{"do": "start", "stage": 8, "activity": "experts", "lies": 0}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',12,'{"do": "ask", "stage": 9, "question": "Is 91 prime?"}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',13,'{"do": "vote", "person": "d61b513c91a9e098c1b11a7b0d1fcf77b8dac5488a8dac756dc2d8ae22c7b9ab", "poll": 10, "choice": 1, "at": 1798900593.2944484}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',14,'{"do": "reveal", "stage": 10}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',15,'{"do": "truth", "stage": 11, "truth": 0}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',16,'{"do": "allow", "stage": 12, "lies": 1}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',17,'{"do": "rename", "member": 1, "nickname": "Lady L"}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',18,'{"do": "lock", "locked": true}');
INSERT INTO "room_events" VALUES('50754213c34f65cd',19,'{"do": "remove", "member": 1}');
CREATE TABLE rooms (
	id VARCHAR(16) NOT NULL, 
	code VARCHAR(8) NOT NULL, 
	teacher VARCHAR(64) NOT NULL, 
	touched DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES('50754213c34f65cd','SRMFDM','8a9c1ee97e726776aecf95cec1e1e28c876e3f4504d4818b753df58dcbc085ce',1798900593.31144);
CREATE INDEX ix_games_heat ON games (heat);
CREATE INDEX games_of_carol ON games (carol, created);
CREATE INDEX games_of_paul ON games (paul, created);
CREATE INDEX games_of_owner ON games (owner, created);
CREATE INDEX ix_rooms_teacher ON rooms (teacher);
COMMIT;
