"""What each button, menu and dialog does. Its action names a verb; what was picked or typed follows the arguments."""

import json
from collections.abc import Callable, Sequence

from bot.table import inbox
from bot.table.aftermath import field
from bot.table.ahead import absence, queue
from bot.table.attention import waiting
from bot.table.base import audit
from bot.table.base.posts import Post
from bot.table.base.transaction import Call
from bot.table.campaign import approvals, invitations
from bot.table.careers import journal
from bot.table.debrief import posting as debrief
from bot.table.delivery import failures
from bot.table.gm import downtime, interventions, refit, rerun, review, squad_orders
from bot.table.homebrew import editing
from bot.table.messages import last_words, prompts, reports
from bot.table.missions import browsing as mission_browsing
from bot.table.missions import form as mission_form
from bot.table.missions import launching
from bot.table.orders import form, loose_text, post_privacy, proposals, sealing, standing_orders
from bot.table.party_import import handover, importing
from bot.table.play import challenge, fights, help_pages, odds, practice, roll
from bot.table.privacy import personal_data
from bot.table.records import logs
from bot.table.rounds import deadlines
from bot.table.server import deletion
from bot.table.squad import sharing
from bot.table.whispers import answers
from bot.table.whispers import command as whispers
from rules.notes import Refusal

# Old messages keep their buttons for good, so a verb never changes its arguments.
TAPS: dict[str, Callable[..., Post]] = {
    "accept": invitations.accept,
    "again": sealing.tap_again,
    "answer": review.tap_answer,
    "approve": approvals.tap_approve,
    "arithmetic": review.tap_arithmetic,
    "as-post": loose_text.tap_as_post,
    "audit": audit.show,
    "back": absence.tap_back,
    "begin": fights.begin,
    "bend": rerun.accept_nearest,
    "bold": form.toggle_risks,
    "confirm": sealing.tap_confirm,
    "dare": squad_orders.confirm_risky,
    "debrief": debrief.tap_debrief,
    "decline": invitations.decline,
    "delete-campaign": deletion.confirm,
    "dismiss": practice.tap_end,
    "duel-accept": challenge.accept,
    "duel-decline": challenge.decline,
    "duel-give-up": challenge.give_up,
    "duel-rematch": challenge.rematch,
    "end": fights.end,
    "enlist": fights.tap_enlist,
    "entry": editing.submit,
    "farewell": last_words.speak,
    "field-close": field.tap_close,
    "field-open": field.tap_open,
    "forget": personal_data.warn,
    "forget-for-good": personal_data.forget,
    "form": form.open_form,
    "held": failures.tap_held,
    "help": help_pages.tap_help,
    "in-words": answers.tap_question,
    "join": fights.tap_join,
    "joint-odds": sharing.tap_joint_odds,
    "journal": journal.tap_page,
    "journal-file": journal.tap_file,
    "keep": squad_orders.tap_keep,
    "leave": invitations.leave,
    "log": logs.tap_log,
    "mission-delete": mission_browsing.tap_delete,
    "mission-launch": launching.tap_launch,
    "mission-page": mission_form.tap_page,
    "mission-pick": mission_form.tap_pick,
    "mission-text": mission_form.submit,
    "my-data": personal_data.export,
    "note-in-words": answers.tap_note,
    "odds": odds.tap,
    "party-claim": handover.claim,
    "party-drop": importing.drop,
    "party-edit": importing.edit,
    "party-grant": handover.grant,
    "party-paste": importing.paste,
    "party-save": importing.save,
    "pick": form.pick,
    "post": post_privacy.tap,
    "practice": practice.begin,
    "prompt": prompts.resend,
    "publish": review.tap_publish,
    "question": review.tap_question,
    "queued": queue.tap_take,
    "queued-private": queue.tap_private,
    "refit": refit.tap_refit,
    "refuse": approvals.tap_refuse,
    "rematch": practice.tap_rematch,
    "replay": journal.tap_replay,
    "reply": whispers.tap_reply,
    "reset": form.reset,
    "resolve": interventions.resolve,
    "rest": downtime.tap_rest,
    "resume": deadlines.resume,
    "retell": review.tap_retell,
    "retry": failures.tap_retry,
    "roll": roll.roll,
    "rolls": reports.rolls,
    "rules": help_pages.rules,
    "say": form.say,
    "seal": form.seal,
    "seeds": debrief.tap_seeds,
    "share": sharing.tap_share,
    "side": fights.tap_side,
    "squad-take": squad_orders.tap_proposal,
    "standing": standing_orders.tap,
    "take": proposals.tap_take,
    "take-form": proposals.tap_form,
    "take-rest": proposals.tap_pass_rest,
    "to-gm": loose_text.tap_to_gm,
    "unqueue": queue.drop,
    "waiting": waiting.listing,
    "which": inbox.tap_which,
    "withdraw": sealing.tap_withdraw,
}


def tap(call: Call, action: str, values: Sequence[str] = ()) -> Post:
    try:
        verb, *arguments = json.loads(action)
        use_case = TAPS[verb]
    except (ValueError, TypeError, KeyError):
        raise Refusal("expired") from None
    return use_case(call, *arguments, *values)
