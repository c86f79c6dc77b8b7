### Privacy

privacy =
    ### Your data
    I keep your Discord id and language, the id of our DM channel, your characters with their portraits and notes, your orders with what they say, your posts, radio, whispers and queued orders, the nicknames, quiet hours and absences that you set, the parts that you have accepted and whether you are still in their servers, the ids and checksums of your DMs to me, and what you did as a GM. I read no messages in a server.

    A sealed order is secret until its round is played. A GM can ask to see it, and the asking is logged. An aside reaches only the GMs. Whoever hosts this bot can read its database.

    Your data is used only to run your games. It stays until you delete it or its campaign is deleted, which happens 30 days after I am removed from a server. These buttons cover every server.
button-my-data = Download my data
button-forget = Delete my data
button-forget-confirm = Delete for good
privacy-exported = Here is what I keep about you.
privacy-warning =
    {""}**This cannot be undone.** In every server:
    • your characters are deleted, and leave their fights;
    • your speech, free actions and asides are erased from past rounds;
    • your posts, radio, notes for the GM, whispers, queued orders, nicknames and quiet hours are deleted;
    • you stop being a GM. A campaign left without one waits until somebody with Manage Server uses `/campaign gm`.

    Your fighters' names and moves stay in past fights, with no link to you, so that others can replay them. Messages already in Discord and files already downloaded stay as they are.
privacy-forgotten = Your data is deleted. If you use me again, I start from nothing.
