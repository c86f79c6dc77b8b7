### Orders and long work that have to wait their turn.

busy-user = I am already working on { $limit } long requests of yours. Ask again when one of them is done.
busy-server = I am already working on { $limit } long requests from this server. Ask again in a minute or two.
dms-unread = ⚠️ I was offline for a while, and Discord is not letting me read what you wrote in that time. If you sent an order and got no answer, please send it again.
order-for-past-round = ⌛ **Not counted** · { $heading }
    This is marked for round { $named }, which is closed.
order-for-later-round = ✋ **Not sealed** · { $heading }
    This is marked for round { $named }, which has not opened yet. Send it again when it does.
button-for-this-round = It is for round { $round }
which-after-late = One of your rounds closed before this reached me, so it cannot count there.
practice-idle = Our practice duel has stood still for a day, so I have ended it.
fight-too-long = A fight lasts at most { $limit } rounds, so this one ends here. The GM can open another.
