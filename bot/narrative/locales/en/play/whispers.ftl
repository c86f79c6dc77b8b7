### Whispers, and answers in words

command-whisper = Whisper to a player or a side as the GM, or to the GM as a player. Empty: read yours
option-whisper-to = For a GM: a character, a side or everybody
option-whisper-text = What to say
whisper-everybody = Everybody
whisper-campaign = -# { $campaign }
whisper-heading = { $kind ->
        [to-gm] 🔒 **{ $name } → GM**
        [aloud] 📜 **GM → { $name }**
       *[whisper] 🔒 **GM → { $name }**
    }
whisper-sent = -# Sent to <@{ $user }>.
whisper-closed = 🔕 <@{ $user }> has DMs closed. It is kept: they can read it in the campaign's channel with `/whisper`.
whisper-unasked = 🔕 I may not DM <@{ $user }>, who has not agreed to play here or has left. It is kept: they can read it in the campaign's channel with `/whisper`.
whisper-latest = **The latest whispers to you.** The button replies to the last.
whisper-none = Nobody has whispered to you here. { $gm ->
        [1] To whisper, fill in `to` and `text`.
       *[0] To whisper to the GM, fill in `text`.
    }
whisper-to-whom = { $names_count ->
        [0] There is nobody to whisper to: the campaign has no characters.
       *[other] Say in `to` who it is for: { $names }.
    }
whisper-only-to-gm = A player whispers only to the GM: leave `to` empty. Your side hears your radio.
whisper-no-character = You have no character here. Make one with `/character create`.
whisper-no-gm = This campaign has no GM whom I can write to.
whisper-too-many = You can send at most { $limit } whispers an hour, counting each reader.
button-reply = Reply
box-whisper = Your reply, in private

button-words = { $aloud ->
        [1] Answer aloud
       *[0] Answer in private
    }
box-words = { $aloud ->
        [1] The whole table reads this
       *[0] Only the player reads this
    }
words-about = -# In answer to: “{ $text }”
words-announced = -# Your answer is posted in the channel.
words-would-reveal = That fighter is hidden, and an answer aloud would give them away. Answer in private.
words-no-player = No player wrote that, so there is nobody to answer in private.
words-too-late = That question has been settled or taken back, so nothing was sent. `/whisper` and `/gm narrate` still work. { $text }

card-turn-to = Answer another question first
