### The table: campaigns, characters, fights and orders, in any game.

apology = Something went wrong on my side, and nothing was saved. Please try again.
expired = That has expired.
tap-again = That took me too long. Please tap again.
not-yours = That button belongs to another player.
bullet = • { $text }
and-more = { $count } more
text-empty = That text is empty.
text-too-long = That is { $length } characters long, and the limit is { $limit }.
name-needs-letter = A name needs at least one letter: in an order, a bare number means energy or a target.
unknown-choice = I don't know “{ $value }”. Choose from: { $known }.
upload-failed = I could not download the file from Discord. Please send it again.
invite = Invite the bot to your server: { $link }
database-unusable = The database { $path } cannot be opened: { $cause }. Check DATABASE_URL.
database-newer = The database was written by a newer Sealed Orders (revision { $revision }). Upgrade the bot.
database-inconsistent = The upgrade was undone: table { $table } refers to a row that is missing.

## Campaigns

no-campaign = There is no campaign in this channel. Someone with Manage Server can start one with `/campaign create`.
gm-only = Only this campaign's GM can do that.
campaign-exists = This channel already has a campaign: **{ $name }**.
needs-manage-server = Creating a campaign takes the Manage Server permission.
campaign-created =
    {""}**{ $name }** is ready ({ $system }), and you are its GM.
    { $missions ->
        [1] Start with a ready-made mission, `/mission launch`, or with a fight of your own, `/fight open`.
       *[0] Start a fight with `/fight open`.
    }
    -# Players make characters as they join, or with `/character create`. `/party import` brings in a party that you already have. `/help` has the rest.
settings-next-round = -# A house rule applies from the next round to open.
language-en = English
language-ru = Русский
language-set = I will write to you in English.

## Characters

no-such-character = This campaign has no character called { $name }.
which-character = { $names_count ->
        [0] You have no character here yet. Make one with `/character create`.
       *[other] Which character do you mean? Name one of: { $names }.
    }
not-your-character = { $name } belongs to another player.
character-busy = { $name } is in a fight in <#{ $channel }>, and must leave it first.
too-many-characters = A campaign holds at most { $limit } characters. Retire some first.
character-created = -# Join a fight with `/fight join`.
character-retired = { $who } has retired.
sheet = **{ $who }** · <@{ $owner }>
sheet-grammar = -# In Russian: { $grammar }. Correct it with `/character grammar`.
grammar = { $who }
five-forms = Give five forms with commas between them (genitive, dative, accusative, instrumental, prepositional), not { $count }.
roster = **{ $name }**: { $count ->
        [0] no characters yet. Make one with `/character create`.
        [one] one character
       *[other] { $count } characters
    }
gender-masculine = he
gender-feminine = she
gender-neuter = it

## Fights

no-fight = There is no fight here. The GM starts one with `/fight open`.
fight-exists = A fight is already on here. End it with `/fight end`, or open another in a thread.
fight-opened = The fight is open. When everyone has joined, tap **Begin** or use `/fight begin`.
muster = ### ⚔️ { $title }: to arms!
muster-side = **{ $side }:** { $names }
muster-hint = -# Join with a button or `/fight join`. No character yet? `/character create`.
muster-closed = -# ⚔️ { $title }: the muster is over.
button-join-side = Join { $side }
button-new-side = { $sides ->
        [0] Join
       *[other] Another side
    }
button-begin = Begin
dialog-side = Join the fight
box-side = Your side
default-side = Party
pick-character = Who joins?
joined = { $who } fights for **{ $side }**. I will ask for your orders in DMs.
fighter-joins = ➕ { $who } joins the fight for **{ $side }**.
fighter-leaves = 🚪 { $who } leaves the fight.
already-in-fight = { $who } is already in this fight.
not-in-fight = You have no fighter in this fight.
fight-begun = The fight has already begun.
fight-not-begun = The fight has not begun yet. Start it with `/fight begin`.
needs-two-sides = A fight needs at least two sides. To change sides, join again and name another: `/fight join side:…`.
fight-begins = ### ⚔️ { $title }: the fight begins
begun = Round 1 is open. I am asking the players for their orders.
fight-called-off = The fight is called off.
fight-ended = The fight is over.

## The round

board = **Round { $round }** · orders in: { $done }/{ $total }
board-declared = ✉️ { $names }
board-awaited = ⏳ { $names }
board-closed = -# Round { $round }: { $phase ->
        [resolved] the orders are opened.
        [locked] the orders are locked, and the result is on its way. `/gm card` shows the GM what it waits for.
        [undone] taken back.
       *[void] not played.
    }
board-seal = -# 🎲 Dice sealed: { $hash }
button-order = Give an order
button-rolls = Rolls
rolls = **Round { $round }: the rolls**
report-seed = -# 🎲 Seed: { $seed }
round-forced = Round { $round } is resolved.
round-expired = That was for round { $round }, and has expired.
last-words-invite = The fight is over, but { $who } has breath left for a few words.
button-last-words = Last words
last-words = > 🩸 **{ $who }:** “{ $text }”
last-words-heard = Everyone heard.

## Orders

heading = { $who } · round { $round } · { $fight }
prompt = 📯 **{ $heading }**
button-channel = Channel
prompt-hint = Type your order here, or use the form.
prompt-example = Type your order here, such as “{ $example }”, or use the form.
prompt-last = Last round: { $order }. Type a new order, or tap a button.
prompt-sent = Look in your DMs. Nothing there? Turn on **Direct Messages** in this server's Privacy Settings and tap again.
button-form = Order form
button-again = Same again
button-change = Change
button-withdraw = Withdraw
button-confirm = Take the risk
button-take-suggestion = Use that order
sealed = ✅ **Sealed** · { $heading }
needs-confirming = ✋ **Not sealed yet** · { $heading }
unclear = ❓ **Not understood** · { $heading }
refused = 🚫 **Not allowed** · { $heading }
suggestion = This would be legal: **{ $order }**
order-stands = Your sealed order stands: { $order }.
no-order-yet = You have no order sealed for this round yet.
read-speech = 💬 “{ $text }”
read-free-action = 🎭 For all to see: { $text }
read-aside = 🔒 For the GM only: { $text }
withdrawn = ↩️ **Withdrawn** · { $heading }
nothing-to-withdraw = There is no order to withdraw · { $heading }
order-replaced = That order has since been replaced or withdrawn. Use the buttons under the latest receipt.
offer-expired = That button has expired.
order-riskier = It now carries risks that you have not confirmed.
order-returned = ↩️ The fight has changed, and your order ({ $order }) no longer stands. Please give another.
edit-too-late = That edit did not count: its round is closed, or a later order has replaced it. Send a new message.
dm-too-late = That message reached me too late and did not count: its round is closed, or a later order has replaced it.
dm-unreadable = I could not read that, so nothing has changed. { $cause }
dm-no-text = There is no text in it.
no-open-round = No round is waiting for your order. `/help` tells you how to join a fight.
orders-in-dms = Orders are secret, so I take them only in DMs. Nobody has seen this one, and it does not count. Write to me directly.
which-fighter = Who is this order for?
which-hint = -# Next time you can start with the name: “{ $name }: …”
which-title = Fighter and fight
which-detail = { $declared ->
        [1] Has an order; this replaces it
       *[0] No order yet
    }

## The form

form = 📝 **Draft** · { $heading }
form-more = More… (page { $page } of { $pages })
form-expired = This form is closed. Open a new one with `/order`.
form-choice-gone = ⚠️ That choice is no longer possible.
form-changed = ⚠️ The draft has changed since this form was drawn. Check it and seal again.
button-seal = Seal
button-bold = { $on ->
        [1] Hide risky options
       *[0] Risky options
    }
button-say = Speak or act
button-reset = Start over
dialog-say = Speech and free actions
box-speech = What you say
box-free_actions = A free action, for all to see
box-asides = For the GM only

## Help

topics = Topic
topic = { $games ->
        [1] { $topic }
       *[other] { $game }: { $topic }
    }

too-fast = That is more than { $limit } requests in a minute. I am not reading yours until the minute is over; then send it again.
