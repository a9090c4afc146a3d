DELETE FROM players;
SELECT nothing FROM nowhere;
