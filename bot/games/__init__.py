"""The games as the bot knows them: the rules of each, with its wording and its storyteller."""
