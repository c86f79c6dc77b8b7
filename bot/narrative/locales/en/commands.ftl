### Slash commands: descriptions of at most 100 characters, with no markup.

command-order = Give your secret order (in DMs only)
option-order-text = The order in words. Leave it out to open the form
command-help = How to play, and how to run a game
command-rules = The rules of the game
option-topic = The page to open
command-language = Choose the language in which I write to you
option-language-language = Your language

command-campaign = This channel's campaign
command-campaign-create = Start a campaign in this channel, with you as its GM
option-campaign-create-name = The campaign's name
option-system = The game to play
option-language = The language of the reports
command-campaign-settings = GM: see or change the campaign's settings
option-campaign-settings-name = A new name
option-house_rule = A house rule to play by

command-character = Characters in this campaign
command-character-create = Make a character
option-name = The character's name
option-gender = For Russian grammar. Guessed from the name if left out
option-template = The orb or template to start from
command-character-sheet = Show a character's sheet
command-character-list = List the campaign's characters
command-character-grammar = Correct a name's gender and Russian declension
option-forms = Five Russian forms with commas: Анны, Анне, Анну, Анной, Анне
command-character-retire = Retire a character for good

command-fight = The fight in this channel or thread
command-fight-open = GM: open a fight for players to join
option-title = The fight's title
command-fight-join = Join the fight
option-character = Which of your characters
option-side = The side to fight for: any name
command-fight-leave = Leave the fight
command-fight-begin = GM: begin the first round
command-fight-status = How the fight stands, and who has declared
command-fight-end = GM: end the fight now

command-gm = The GM's tools
command-gm-resolve = Play the round now; the silent get the fallback
command-gm-set = Set a fighter's shield, wounds, orb, status or any other field
option-fighter = The fighter or character
option-field = What to change
option-value = The new value
