### A message as story plus order: proposals, the character's post, and nicknames.

## Proposals

heading-standing = { $who } · standing order · { $fight }
proposals = { $count ->
        [1] I could read this much. Tap it if it is right:
       *[other] It could be one of these. Tap the right one:
    }
proposal-skipped = -# Left out: “{ $words }”
proposal-if = on your condition, { $order }
proposal-if-else = on your condition, { $order }; otherwise { $otherwise }
proposal-has-post = 📜 Your story goes with it as your post, to be published with the round.
proposal-expired = That button has expired: a later message or order has taken its place, or its round is over.
choices-example = Pick one below. With “{ $choice }” the order is: { $order }.
choices-title = Pick one
button-pass-rest = Take 1, the rest to the GM
button-to-gm = Send it to the GM
button-as-post = Keep as my post
button-anyway = Seal it anyway
untapped-proposal = ❓ Your message is not sealed. I read it as **{ $order }**, and that waits for your tap.
untapped-choice = ❓ Your message is not sealed: a choice waits under my answer to it. The first is **{ $order }**.
untapped-risk = ✋ Your order is not sealed until you confirm it: **{ $order }**.
condition-holds = -# Your condition holds, so I took the first order.
condition-fails = -# Your condition does not hold, so I took the other order.
condition-gives-no-order = ✋ **Not sealed** · { $heading }
    Your condition does not hold, and you gave no order for that case.
squad-condition-fails = The condition does not hold, and there is no order for that case.
already-relayed = Those words have been passed on already, and I have not sent them again.
radio-from-fallen = 📻 Not sent: a fighter who is out of the fight has no radio. You can still write to the GM with `GM: …`.

## The post

post-with-round = 📜 Your post will be published with the round:
post-going-out = 📜 Yours was the last order, so your post goes out with the round now. The button takes it down.
post-hidden = 📜 If you are still hidden after the round, your post goes only to the GM; if not, it is published:
post-private = 🔒 Your post is private, and nobody else will read it:
post-carried = -# The post from your earlier order is kept.
post-goes-on = -# …and so on, { $length } characters in all.
post-held = 📜 Your post is kept, and will be published with the order that you seal.
post-awaits-order = 📜 **Post kept** · { $heading }
    It will be published with the order that you seal.
post-dropped = Its post is dropped too.
post-heading = 📜 **{ $who }**
post-heading-hidden = 📜 **{ $who }** · round { $round } · hidden, so only the GM reads this
squad-post = For **{ $who }**:
post-gone = That order has no post any more.
post-now-private = 🔒 The post for round { $round } is private · { $who }
post-now-public = 📜 The post will be published with round { $round } · { $who }
post-taken-down = 🔒 The post for round { $round } is taken down, and is in nobody's log but yours · { $who }
post-published = 📜 The post for round { $round } is published · { $who }
log-private = -# 🔒 The last file is for you alone: it holds radio, whispers and private posts.
log-private-title = ## { $title }: for you alone
log-private-round = ### Round { $round }
log-radio = 📻 **{ $who }**
log-note = 🔒 **{ $who }**, to the GM
button-post-private = Keep the post private
button-post-down = Take the post down
button-post-public = Publish the post

## Nicknames

command-nickname = What you call a fighter in your orders: list, set or remove a nickname
option-nickname-fighter = Who gets the nickname
option-nickname-nickname = What you call them
option-nickname-remove = A nickname to remove
nicknames = { $count ->
        [0] You have no nicknames. Set one with `/nickname`, and use it in your orders like a name.
       *[other] Your nicknames, which only your own orders use:
    }
nickname-line = • { $nickname } → { $name }
nickname-set = ✅ In your orders, “{ $nickname }” now means { $name }.
nickname-removed = “{ $nickname }” is removed.
nickname-unknown = You have no nickname “{ $nickname }”.
nickname-needs-both = To set a nickname, give both the fighter and the nickname.
nickname-no-fighter = You can see nobody called { $name } in a fight that you are playing.
nickname-is-name = “{ $nickname }” already means { $name }. Choose another nickname.
nickname-is-word = “{ $nickname }” already means something in an order. Choose another nickname.
too-many-nicknames = You can keep at most { $limit } nicknames. Remove one first.

## Last words

last-words-whose = Whose last words? Tap the name.
last-words-not-these = The fight is over, and I have not read that out. { $who } still has breath for last words.
