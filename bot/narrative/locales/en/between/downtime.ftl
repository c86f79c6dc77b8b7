## /party refit

command-party-refit = Mend the party's gear and make good its supplies, with a preview
option-party-refit-names = Whom, with commas between. Everybody, if left out
option-party-refit-wounds = Heal wounds too
refit-preview = 🧰 **The refit would do this.** Nothing has changed yet.
refit-changed = ⚠️ **Something has changed since the preview.** The refit would do this instead.
refit-nothing = 🧰 There is nothing to mend or make good.
refit-done = 🧰 **Refitted.**
refit-busy = ⚔️ In a fight, and so left out: { $names }.
refit-no-wounds = -# Wounds are left as they are. To heal them too, set the option **wounds**.
button-refit = Refit
audit-refit = Refitted the party

## A change to somebody's character

notice = ✏️ **{ $campaign }** · changed by <@{ $user }>
notice-campaign = -# { $campaign }
notice-time = ⏳ Time passes: { $span }
notice-field-name = name
notice-field-rank = rank
notice-field-short_name = short name
notice-field-notes = notes
notice-field-awards = awards
notice-portrait = { $name } has another portrait.
notice-field-owner = player
notice-field-grammar = Russian grammar

## Approval

option-approval = Whether a GM must approve a player's new character or orb
setting-approval = A GM approves new characters: { $state }
approval-card =
    📋 **{ $name }** · <@{ $user }>
    -# For approval in { $campaign }
approval-pending = ⏳ **{ $name }** is waiting for a GM's approval, and cannot join a fight until then.
approval-refused =
    🚫 The GM has not approved **{ $name }**: { $why }
    -# This character cannot fight. Ask the GM to mend the sheet, or use `/character retire` and make another.
approval-given = ✅ **{ $name }** is approved, and may join a fight.
approval-changed = ⚠️ The sheet has changed since that card. Look again.
approval-answered = Refused. You can still approve.
approval-waiting = A character to approve
approval-where = { $name } · { $campaign }
button-approve = Approve
button-refuse = Refuse
dialog-refusal = Refuse the character
box-refusal = The reason, for the player
audit-approved = Approved { $who }
audit-refused = Refused to approve { $who }
