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
already-relayed = Those words have been passed on already, and I have not sent them again.
radio-from-fallen = 📻 Not sent: a fighter who is out of the fight has no radio. You can still write to the GM with `GM: …`.

## The post

post-with-round = 📜 Your post will be published with the round:
post-going-out = 📜 Yours was the last order, so your post goes out with the round now. The button takes it down.
post-hidden = 📜 While you are hidden, your post goes only to the GM:
post-private = 🔒 Your post is private, and nobody else will read it:
post-carried = -# The post from your earlier order is kept.
post-goes-on = -# …and so on, { $length } characters in all.
post-held = 📜 Your post is kept, and will be published with the order that you seal.
post-awaits-order = 📜 **Post kept** · { $heading }
    It will be published with the order that you seal.
post-dropped = Its post is dropped too.
post-too-long = ⚠️ Your story is { $length } characters long and a post holds { $limit }, so it will not be published.
button-post-private = Keep the post private
button-post-down = Take the post down
button-post-public = Publish the post

## Last words

last-words-whose = Whose last words? Tap the name.
last-words-not-these = The fight is over, and I have not read that out. { $who } still has breath for last words.
