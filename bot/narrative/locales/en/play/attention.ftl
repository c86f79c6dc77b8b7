### Reminders, quiet hours, and the list of what waits

reminder-early = 🔔 **Before your quiet hours begin** · { $heading }
reminder-untapped = 🔔 **Waiting for your tap** · { $heading }

command-quiet = Set the hours in which no reminder comes, in every server
option-quiet-hours = Such as 23-8 or 11pm to 7:30am, or off
option-quiet-timezone = Your time zone: a city, or UTC+3. At first, your campaign's
quiet-set = 🌙 Quiet hours: **{ $start }–{ $end }** ({ $span }), { $zone }.
quiet-hint = -# A reminder comes before or after them. Deadlines stay as they are, and a new round's prompt still comes at once. `/quiet` with `off` ends them.
quiet-none = You have no quiet hours. To set them, give `/quiet` something like `23-8`.
quiet-unclear = I cannot read “{ $value }” as two times of day. Write `23-8`, `11pm to 7:30am` or `off`.
quiet-all-day = Quiet hours have to end at another time than they begin.
quiet-needs-hours = Give the hours too, such as `23-8`.
quiet-two-zones = That names two time zones, { $first } and { $second }. Leave one.

command-waiting = Everything that waits for you, in every server
button-waiting = All that waits
waiting-title = 📋 **Waiting for you: { $count }**
waiting-nothing = ✅ Nothing waits for you.
waiting-sent = The list is in your DMs.
waiting-done = That no longer waits for you. `/waiting` gives a fresh list.
waiting-line = { $number }. **{ $what }** · { $where }
waiting-opened = **{ $what }** · { $where }
waiting-due = ⏰ <t:{ $at }:R>
waiting-more = -# And { $count } more: pick “Next page” in the menu.
waiting-open = Open…
waiting-next = Next page
waiting-first = First page
waiting-round = round { $round } · { $fight }
waiting-fighter = { $who } · { $fight }
waiting-quoted = “{ $text }”
waiting-order = Give an order
waiting-proposal = Confirm an order
waiting-afresh = Look again at a queued order
waiting-which = Say whose order this is
waiting-last-words = Last words
waiting-questions = Answer a question
waiting-preview = Publish the report
waiting-paused = The fight is paused
waiting-timed-out = The round has no deadline, and lacks orders
waiting-stranded = The fight has no channel
waiting-stranded-hint = Use `/fight restore` where it should go on, or `/campaign move` if the campaign's channel is gone.
waiting-held = Messages cannot reach the channel
waiting-invited = Invitation to a fight
waiting-invited-gm = Invitation to be a GM
waiting-invited-hint = Accept it in the server, or turn it down with `/leave`.
waiting-queued = -# 🗓️ { $where }: queued for { $rounds_count ->
        [1] round
       *[other] rounds
    } { $rounds }
waiting-away = -# 🧳 { $where }: you are away until <t:{ $at }:f>
