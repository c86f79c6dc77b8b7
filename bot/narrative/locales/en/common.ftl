### What every game says.

as-is = { $text }
detail = -# { $text }
words-nothing = do nothing
kind-enemy = enemy

## Refusals

bad-field = **{ $field }**: { $cause ->
        [missing] this field is required.
        [unknown] there is no such field.
        [small] { $value } is too small; the least is { $limit }.
        [large] { $value } is too large; the most is { $limit }.
        [empty] this cannot be empty.
        [long] this is too long; the limit is { $limit }.
        [choice] “{ $value }” is not one of: { $limit }.
        [whole] “{ $value }” is not a whole number.
        [number] “{ $value }” is not a number.
        [switch] “{ $value }” is neither true nor false.
        [text] this must be text, not { $value }.
        [list] this must be a list, not “{ $value }”.
        [table] this must be a table of fields, not “{ $value }”.
       *[other] “{ $value }” does not fit here.
    }
too-many-fighters = The fight is full: it holds at most { $limit } fighters.
name-taken = The name { $name } is taken in this fight, or looks just like one that is.
name-fits-several = “{ $name }” could be any of these: { $names }. Write more of the name.
not-in-catalog = The catalogue has no { $kind } called “{ $name }”.{ $known_count ->
        [0] {""}
       *[other] {" "}It has: { $known }.
    }

## Orders

brief-targets = **Targets**
brief-no-targets = No enemy is in sight.
brief-target = `{ $number }` { $state }{ $more ->
        [0] {""}
       *[other] {" "}· { $details }
    }
risk-friendly-fire = ⚠️ { $target } is on your own side.

## The report

speech = > **{ $who }:** “{ $text }”
free-action = > 🎭 **{ $who }:** { $text }
aside = > 🔒 **{ $who }**, to the GM: { $text }
report-heading = ### Round { $number }
report-heading-titled = ### Round { $number }. { $title }
report-side = **{ $side }**
report-no-rolls = No dice were rolled in the open this round.
report-and = { $first } and { $last }
report-name = { $who }
report-ending-won = 🏁 **The fight is over. Victory goes to { $side }.** { $count ->
        [0] It was dearly bought.
       *[other] Still standing: { $names }.
    }
report-ending-unseen = 🏁 **The fight is over.**
report-ending-nobody = 🏁 **The fight is over, and nobody is left to claim it.**
report-ending-stopped = 🏁 **The GM has ended the fight.**
revealed = { $who } comes out of hiding.
state-veiled = ⚪ { $who }

## Free actions

question-free-action = 🎭 { $who }, in plain sight: { $text }
question-aside = 🔒 { $who }, for your eyes only: { $text }
answer-works = It works
answer-fails = It fails
judged-works = 🎭 { $who }: “{ $text }”. **It works.**
judged-fails = 🎭 { $who }: “{ $text }”. **It fails.**

## Questions about a typed order. Each says what was unclear and shows what would do.

ask-enemy = #{ $number } { $who }
ask-too-long = An order can be at most { $limit } characters long.
ask-too-much-prose = Speech, free actions and notes for the GM can be at most { $limit } characters together.
